#pragma once

#include <boost/asio/io_context.hpp>

#include "server/net/arrival.hpp"

namespace lullaby {

class Shard;

// Completes the WebSocket handshake, and carries messages between the client and the shard's venue
// until either ends it.
void serve_websocket(Shard& shard, boost::asio::io_context& io, Arrival arrival);

}  // namespace lullaby
