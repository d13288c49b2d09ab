#pragma once

#include <vector>

#include "shared/room/room_state.hpp"

namespace lullaby::server {

struct Positions {
  Millimetres cannon_x = cannon_home_x;
  std::vector<Millimetres> flower_heights;  // Empty: as planted.

  friend bool operator==(const Positions&, const Positions&) = default;
};

// How far a performance had got.
struct Bookmark {
  Ticks played{};  // Only to keep the rounds of a tune as far apart as they were.
  int next_note = 0;
  Seat performer = nobody;

  friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

// What a room remembers between openings.
struct SavedRoom {
  SharedValue<Score> score;
  Positions positions;
  std::vector<Bookmark> bookmarks;
  std::chrono::sys_seconds date{};  // Of the bookmarks, if there are any.

  friend bool operator==(const SavedRoom&, const SavedRoom&) = default;
};

[[nodiscard]] SavedRoom saved_room_of(const RoomState& state);
[[nodiscard]] RoomState opening_state(const SavedRoom& saved);

}  // namespace lullaby::server
