#pragma once

#include <optional>
#include <string_view>

#include "server/io/net/upgrade.hpp"

namespace lullaby::server {

// Whether a browser sent this for a page that came neither from the host that it asks, nor from
// the server's public address.
[[nodiscard]] bool has_foreign_origin(const Request& request, std::string_view public_address);

[[nodiscard]] bool accepts_gzip(const Request& request);

// The client that the nearest proxy names in X-Forwarded-For.
[[nodiscard]] std::optional<boost::asio::ip::address> forwarded_for(const Request& request);

}  // namespace lullaby::server
