#pragma once

#include <vector>

#include "shared/room/room_state.hpp"

namespace lullaby {

struct Layout {
  Millimetres cannon_x = cannon_home_x;
  std::vector<Millimetres> flower_heights;  // Empty: as planted.

  friend bool operator==(const Layout&, const Layout&) = default;
};

// How far a performance had got.
struct Bookmark {
  Ticks played{};  // Only to keep the rounds of a tune as far apart as they were.
  int next_note = 0;
  Seat performer = nobody;

  friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

// What a room remembers between openings.
struct Keepsake {
  SharedValue<Score> score;
  Layout layout;
  std::vector<Bookmark> bookmarks;
  std::chrono::sys_seconds date{};  // Of the bookmarks, if there are any.

  friend bool operator==(const Keepsake&, const Keepsake&) = default;
};

[[nodiscard]] Keepsake keepsake_of(const RoomState& state);
[[nodiscard]] RoomState opening_state(const Keepsake& keepsake);

}  // namespace lullaby
