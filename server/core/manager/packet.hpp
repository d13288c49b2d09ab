#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "proto/lullaby.pb.h"

namespace lullaby::server {

// A message with its WebSocket header. A server masks nothing, so one serves everyone.
using Packet = std::shared_ptr<const std::string>;

[[nodiscard]] Packet packet_of(const pb::ServerMessage& message);
[[nodiscard]] std::string_view payload_of(const Packet& packet);

}  // namespace lullaby::server
