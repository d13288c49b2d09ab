#pragma once

#include <vector>

#include "shared/room/room_state.hpp"

namespace lullaby {

struct Layout {
  Millimetres cannon_x = cannon_home_x;
  std::vector<Millimetres> flower_heights;  // Empty: as planted.

  friend bool operator==(const Layout&, const Layout&) = default;
};

// What a room remembers between openings.
struct Keepsake {
  SharedValue<Score> score;
  Layout layout;

  friend bool operator==(const Keepsake&, const Keepsake&) = default;
};

[[nodiscard]] Keepsake keepsake_of(const RoomState& state);
[[nodiscard]] RoomState opening_state(const Keepsake& keepsake);

}  // namespace lullaby
