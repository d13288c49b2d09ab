#pragma once

#include <optional>
#include <string>

#include "shared/room/room_state.hpp"

namespace lullaby {

// Why the room, as it stands at `now`, would refuse this. A client asks too, to predict the answer.
[[nodiscard]] std::optional<std::string> objection(const RoomState& state, Tick now, Seat seat,
                                                   const Intent& intent);

// Counting the firings that a client has sent and the state does not show yet.
[[nodiscard]] inline bool reloading(const RoomState& state, std::size_t unconfirmed = 0) {
  return state.performances.size() + unconfirmed >= max_performances;
}

[[nodiscard]] bool is_shooting(const RoomState& state, Seat seat);

}  // namespace lullaby
