#pragma once

#include <optional>
#include <vector>

#include "shared/garden/ball.hpp"
#include "shared/garden/score.hpp"
#include "shared/room/intent.hpp"

namespace lullaby {

inline constexpr std::size_t max_performances = 4;

// One playing of the tune, from firing to the last note.
struct Performance {
  Tick began;
  Seat performer = nobody;
  // If it was interrupted, the note that it carried on from. `began` has then been moved to suit.
  std::optional<int> resumed_from;

  friend bool operator==(const Performance&, const Performance&) = default;
};

// All that crosses the wire about a volley.
struct Launch {
  Tick tick;
  Performance performance;
  int index = 0;  // Among the score's volleys.
  Vec2 origin;    // At wire precision.
  std::vector<Millimetres> flower_heights;

  friend bool operator==(const Launch&, const Launch&) = default;
};

struct Volley {
  Volley(const Score& score, Launch from);

  Launch launch;
  std::vector<Ball> balls;  // In the order they strike.

  friend bool operator==(const Volley& a, const Volley& b) { return a.launch == b.launch; }
};

}  // namespace lullaby
