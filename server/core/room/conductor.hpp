#pragma once

#include <span>
#include <vector>

#include "server/core/physics/physics.hpp"
#include "server/core/room/saved_room.hpp"

namespace lullaby::server {

// Runs the performances: launches each volley on its tick, and knows when each tune is over. Those
// that are held up all wait equally long, and carry on from their first note not yet struck.
class Conductor {
 public:
  Conductor(RoomState& state, Physics& physics) : state_{state}, physics_{physics} {}

  void begin(Seat performer, Tick now);
  void hush(Tick now);                                 // Balls in flight vanish too.
  void launch_nothing_more() { may_launch_ = false; }  // Balls in flight still land.

  [[nodiscard]] std::vector<Bookmark> bookmarks(Tick struck_by) const;
  // Replaces the performances. Bookmarks that do not fit the tune are passed over.
  void resume(std::span<const Bookmark> bookmarks, Tick first_launch);

  // After the physics step. True if a tune has just been played to its end.
  [[nodiscard]] bool conduct(Tick now);

 private:
  struct Progress {
    int next_volley = 0;
    Tick last_strike;  // Of the balls launched so far.
  };

  [[nodiscard]] bool has_more(std::size_t i) const;
  [[nodiscard]] Tick next_launch(std::size_t i) const;
  void launch(std::size_t i, Tick now);

  RoomState& state_;
  Physics& physics_;
  std::vector<Progress> progress_;  // In step with state_.performances.
  bool may_launch_ = true;
};

}  // namespace lullaby::server
