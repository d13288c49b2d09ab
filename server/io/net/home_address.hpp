#pragma once

#include <boost/asio/ip/address_v4.hpp>
#include <span>
#include <string>

namespace lullaby::server {

// One that is running, and is not loopback.
struct Interface {
  std::string name;
  boost::asio::ip::address_v4 address;
  bool point_to_point = false;
  bool has_default_route = false;
};

// The address that others in the house are likeliest to reach; loopback if there is none.
[[nodiscard]] boost::asio::ip::address_v4 home_address(std::span<const Interface> interfaces);

}  // namespace lullaby::server
