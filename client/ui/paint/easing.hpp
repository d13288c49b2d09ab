#pragma once

#include <algorithm>
#include <cmath>

#include "shared/base/time.hpp"
#include "shared/base/vec2.hpp"

namespace lullaby::client::ui {

// The shapes of small animations, each a function of the time since it was set off.

// From 1 down to 0.
[[nodiscard]] inline double fading(Seconds age, Seconds life) { return 1 - ease(age / life); }

// A spring that has been knocked: from 0, to and fro within ±1, and back to 0.
[[nodiscard]] inline double wobble(Seconds age, Seconds life, double swings) {
  const double t = std::clamp(age / life, 0.0, 1.0);
  return std::sin(radians(360) * swings * t) * (1 - t) * (1 - t) * (1 - t);
}

// From 0, quickly at first, to 1.
[[nodiscard]] inline double bursting(Seconds age, Seconds life) {
  const double left = 1 - std::clamp(age / life, 0.0, 1.0);
  return 1 - left * left * left;
}

// From 0 to a little over 1, and back to 1.
[[nodiscard]] inline double popping(Seconds age, Seconds life) {
  const double left = 1 - std::clamp(age / life, 0.0, 1.0);
  return 1 + left * left * (1.7 - 2.7 * left);
}

}  // namespace lullaby::client::ui
