#include "server/io/net/home_address.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace lullaby::server {
namespace {

// From the worst to the best.
enum class Reach { guests_of_this_machine, unconfigured, tunnel, network, network_with_a_router };

Reach reach_of(const Interface& interface) {
  const auto is_named = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes,
                               [&](auto each) { return interface.name.starts_with(each); });
  };
  // A VPN often has the default route, so that proves nothing.
  if (interface.point_to_point || is_named({"tun", "tap", "wg", "tailscale", "zt", "ham", "vpn"})) {
    return Reach::tunnel;
  }
  if (interface.address.to_uint() >> 16 == 0xa9fe) return Reach::unconfigured;  // 169.254/16.
  if (interface.has_default_route) return Reach::network_with_a_router;
  const bool is_local = is_named({"docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "lxc",
                                  "lxd", "incus", "podman", "cni", "flannel"});
  return is_local ? Reach::guests_of_this_machine : Reach::network;
}

// RFC 1918.
bool is_private(const boost::asio::ip::address_v4& address) {
  const auto bits = address.to_uint();
  return bits >> 24 == 10 || bits >> 20 == 0xac1 || bits >> 16 == 0xc0a8;
}

}  // namespace

boost::asio::ip::address_v4 home_address(std::span<const Interface> interfaces) {
  const auto best = std::ranges::max_element(interfaces, {}, [](const Interface& each) {
    return std::pair{reach_of(each), is_private(each.address)};
  });
  return best == interfaces.end() ? boost::asio::ip::address_v4::loopback() : best->address;
}

}  // namespace lullaby::server
