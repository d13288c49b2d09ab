#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <memory>
#include <optional>

#include "server/io/access/connection_limiter.hpp"
#include "server/io/http/reply.hpp"
#include "server/io/net/upgrade.hpp"

namespace lullaby::server {

// Returns no reply if it has taken the socket for itself.
using Responder = std::function<std::optional<Reply>(Request&, boost::asio::ip::tcp::socket&)>;

// Reads one request, within handshake_deadline, and answers it. A file may take as long as it
// likes, so long as it keeps moving and nobody needs its slot.
void answer_one_request(boost::asio::ip::tcp::socket socket,
                        std::shared_ptr<ConnectionLimiter::Slot> slot, Responder respond);

}  // namespace lullaby::server
