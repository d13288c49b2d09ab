#include "server/io/net/home_address.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

using boost::asio::ip::make_address_v4;

TEST(HomeAddress, EachKindOfInterfaceGivesWayToTheNext) {
  const std::vector<Interface> rising{
      {"docker0", make_address_v4("172.17.0.1")},
      {"eth1", make_address_v4("169.254.3.4")},
      {"tailscale0", make_address_v4("100.64.0.7")},
      {"office", make_address_v4("10.8.0.2"), /*point_to_point=*/true, /*has_default_route=*/true},
      {"eth2", make_address_v4("203.0.113.5")},
      {"eth0", make_address_v4("192.168.7.2")},
      {"br-lan", make_address_v4("192.168.1.20"), false, /*has_default_route=*/true},
  };
  for (std::size_t better = 1; better < rising.size(); ++better) {
    for (std::size_t worse = 0; worse < better; ++worse) {
      EXPECT_EQ(home_address(std::vector{rising[worse], rising[better]}), rising[better].address);
      EXPECT_EQ(home_address(std::vector{rising[better], rising[worse]}), rising[better].address);
    }
  }
}

TEST(HomeAddress, WithNoNetworkItIsLoopback) { EXPECT_TRUE(home_address({}).is_loopback()); }

}  // namespace
}  // namespace lullaby::test
