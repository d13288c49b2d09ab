#pragma once

#include <span>

#include "client/core/replica/pending.hpp"
#include "client/core/replica/replica.hpp"

namespace lullaby::client {

// The playthings at the ticks on either side of a moment.
struct Forecast {
  Playthings before;
  Playthings after;
  double part = 0;  // From 0 to 1 between them.
};

// Runs the shared rules forward from the last state known at `when`, with this player's pending
// commands. Ahead of the server that is prediction; behind it, interpolation.
[[nodiscard]] Forecast forecast(const Replica& replica, RoomTime when, Seat seat = nobody,
                                std::span<const Pending> pending = {});

}  // namespace lullaby::client
