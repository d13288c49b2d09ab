#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "proto/lullaby.pb.h"

namespace lullaby {

// A message with its WebSocket header. A server's frames are unmasked, so one serves everyone.
using WireFrame = std::shared_ptr<const std::string>;

[[nodiscard]] WireFrame frame_of(const pb::ServerMessage& message);
[[nodiscard]] std::string_view payload_of(const WireFrame& frame);

}  // namespace lullaby
