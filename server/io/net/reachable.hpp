#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <string>

namespace lullaby::server {

// HOST:PORT for a link. "Any address" becomes this machine's address on the local network.
[[nodiscard]] std::string reachable_authority(const boost::asio::ip::tcp::endpoint& listening);

// Likewise, but "any address" becomes loopback.
[[nodiscard]] std::string local_authority(const boost::asio::ip::tcp::endpoint& listening);

}  // namespace lullaby::server
