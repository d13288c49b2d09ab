#pragma once

#include <cstddef>

#include "shared/base/time.hpp"

namespace lullaby {

// What a client may send. The longest tune takes 100 KiB.
inline constexpr std::size_t max_message_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t max_small_message_bytes = 1024;  // A hello, or a spectator's.
inline constexpr double max_messages_per_second = 120;  // A long one counts once for each KiB.
inline constexpr double max_message_burst = 600;
inline constexpr double tune_change_cost = 20;  // In messages: it replants the garden for everyone.

inline constexpr std::chrono::seconds handshake_deadline = 5s;  // And as long again for the hello.
inline constexpr std::chrono::seconds silence_deadline = 30s;   // The server pings half way.

}  // namespace lullaby
