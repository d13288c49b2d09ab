#pragma once

#include <optional>
#include <string_view>

#include "server/net/arrival.hpp"

namespace lullaby {

// Whether a browser sent this for a page that came neither from the host that it asks, nor from
// the server's public address.
[[nodiscard]] bool has_foreign_origin(const Request& request, std::string_view public_address);

// The client that the nearest proxy names in X-Forwarded-For.
[[nodiscard]] std::optional<boost::asio::ip::address> forwarded_for(const Request& request);

}  // namespace lullaby
