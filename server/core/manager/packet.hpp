#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "proto/lullaby.pb.h"

namespace lullaby::server {

// A message with its WebSocket header. A server's frames are unmasked, so one serves everyone.
using Packet = std::shared_ptr<const std::string>;

[[nodiscard]] Packet packet_of(const pb::ServerMessage& message);
[[nodiscard]] std::string_view payload_of(const Packet& packet);

}  // namespace lullaby::server
