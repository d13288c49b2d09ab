#include "server/io/net/reachable.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <fstream>
#include <set>
#include <vector>

#include "server/io/net/home_address.hpp"

namespace lullaby::server {
namespace {

std::set<std::string> names_with_a_default_route() {
  std::set<std::string> names;
  std::ifstream table{"/proc/net/route"};
  for (std::string name, destination, rest; std::getline(table >> name >> destination, rest);) {
    if (destination == "00000000") names.insert(name);
  }
  return names;
}

std::vector<Interface> running_interfaces() {
  const std::set<std::string> routed = names_with_a_default_route();
  std::vector<Interface> running;
  ifaddrs* all = nullptr;
  if (::getifaddrs(&all) != 0) return running;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      const boost::asio::ip::address_v4 address{
          ntohl(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr)};
      running.push_back({each->ifa_name, address, (each->ifa_flags & IFF_POINTOPOINT) != 0,
                         routed.contains(each->ifa_name)});
    }
  }
  ::freeifaddrs(all);
  return running;
}

std::string authority_of(const boost::asio::ip::tcp::endpoint& listening,
                         const boost::asio::ip::address& any) {
  const boost::asio::ip::address address =
      listening.address().is_unspecified() ? any : listening.address();
  return address.is_v6() ? fmt::format("[{}]:{}", address.to_string(), listening.port())
                         : fmt::format("{}:{}", address.to_string(), listening.port());
}

}  // namespace

std::string reachable_authority(const boost::asio::ip::tcp::endpoint& listening) {
  return authority_of(listening, home_address(running_interfaces()));
}

std::string local_authority(const boost::asio::ip::tcp::endpoint& listening) {
  return authority_of(listening, boost::asio::ip::address_v4::loopback());
}

}  // namespace lullaby::server
