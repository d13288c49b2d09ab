#pragma once

#include "shared/room/intent.hpp"

namespace lullaby {

// An intent, numbered so that it can be acknowledged, and timed so that it can be predicted.
struct Command {
  std::uint32_t sequence = 0;
  Tick tick;
  Intent intent;
};

// The furthest ahead that the room will hold a command back.
inline constexpr Ticks max_command_lead{30};

}  // namespace lullaby
