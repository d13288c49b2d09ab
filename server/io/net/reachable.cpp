#include "server/io/net/reachable.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace lullaby::server {
namespace {

boost::asio::ip::address_v4 local_network_address() {
  auto address = boost::asio::ip::address_v4::loopback();
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return address;
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      address = boost::asio::ip::address_v4{
          ntohl(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr)};
      break;
    }
  }
  ::freeifaddrs(interfaces);
  return address;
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
  return authority_of(listening, local_network_address());
}

std::string local_authority(const boost::asio::ip::tcp::endpoint& listening) {
  return authority_of(listening, boost::asio::ip::address_v4::loopback());
}

}  // namespace lullaby::server
