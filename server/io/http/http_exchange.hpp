#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/status.hpp>
#include <functional>
#include <optional>
#include <string>

#include "server/io/net/upgrade.hpp"

namespace lullaby::server {

struct Reply {
  boost::beast::http::status status;
  std::string text;
};

// Returns no reply if it has taken the socket for itself.
using Responder = std::function<std::optional<Reply>(Request&, boost::asio::ip::tcp::socket&)>;

// Reads one request, within handshake_deadline, and answers it in plain text.
void answer_one_request(boost::asio::ip::tcp::socket socket, Responder respond);

}  // namespace lullaby::server
