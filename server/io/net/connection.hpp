#pragma once

#include <boost/asio/io_context.hpp>

#include "server/io/net/upgrade.hpp"

namespace lullaby::server {

class Shard;

// Completes the WebSocket handshake, and carries messages between the client and the shard's
// manager until either ends it.
void serve_websocket(Shard& shard, boost::asio::io_context& io, Upgrade upgrade);

}  // namespace lullaby::server
