#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <memory>
#include <optional>
#include <string>

#include "server/core/manager/farewell.hpp"
#include "server/io/access/connection_limiter.hpp"

namespace lullaby::server {

using Request = boost::beast::http::request<boost::beast::http::empty_body>;

// A client that has asked for a room, on its way from the frontend to that room's thread.
struct Upgrade {
  boost::asio::ip::tcp protocol;
  int descriptor;
  Request request;
  std::string room;
  std::shared_ptr<ConnectionLimiter::Slot> slot;
  std::optional<Farewell> refusal;  // A browser cannot read one that comes before the upgrade.
};

}  // namespace lullaby::server
