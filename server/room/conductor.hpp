#pragma once

#include <vector>

#include "server/physics/physics.hpp"

namespace lullaby {

// Runs the performances: launches each volley on its tick, and knows when each tune is over.
class Conductor {
 public:
  Conductor(RoomState& state, Physics& physics) : state_{state}, physics_{physics} {}

  void begin(Seat performer, Tick now);
  void hush(Tick now);         // Balls in flight vanish too.
  void launch_nothing_more();  // Balls in flight still land.

  // After the physics step. True if a tune has just been played to its end.
  [[nodiscard]] bool conduct(Tick now);

 private:
  struct Progress {
    Performance performance;
    int next_volley = 0;
    bool cut_short = false;
    Tick last_strike;  // Of the balls launched so far.
  };

  void launch(Progress& progress, Tick now);

  RoomState& state_;
  Physics& physics_;
  std::vector<Progress> under_way_;  // In step with state_.performances.
};

}  // namespace lullaby
