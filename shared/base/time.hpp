#pragma once

#include <chrono>
#include <cstdint>

namespace lullaby {

using namespace std::chrono_literals;

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;
using Micros = std::chrono::microseconds;
using Seconds = std::chrono::duration<double>;

// Counts from the moment the room opened, whether or not the room is ticking.
struct RoomClock {};
using Tick = std::chrono::time_point<RoomClock, Ticks>;
using RoomTime = std::chrono::time_point<RoomClock, Seconds>;

// This machine's steady clock. Rules never read it: callers hand the time in.
using LocalTime = std::chrono::steady_clock::time_point;

inline constexpr Ticks one_tick{1};
inline constexpr double tick_seconds = Seconds{one_tick}.count();

}  // namespace lullaby
