#pragma once

#include <cstdint>

#include "shared/base/time.hpp"

namespace lullaby {

// Metres, or metres a second. y is up; x and z lie in the ground, from the meadow's centre.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend bool operator==(Vec3, Vec3) = default;
};

struct GroundPoint {
  double x = 0;
  double z = 0;

  friend bool operator==(GroundPoint, GroundPoint) = default;
};

enum class Side { left, right };

struct Hopper {
  Vec3 position;
  Vec3 velocity;

  friend bool operator==(const Hopper&, const Hopper&) = default;
};

// The whole shared state of the second scene. Meadow{} is at rest.
struct Meadow {
  Hopper hopper;
  std::uint32_t pokes = 0;  // How many have counted; each sounds the tune's next note.

  friend bool operator==(const Meadow&, const Meadow&) = default;
};

// Server and prediction both run these. Each leaves the state exact at wire precision.
void poke(Meadow& meadow, GroundPoint touch);  // Any finite point. Ignored if too soon or swinging.
void start_swing(Meadow& meadow, Side side);   // Ignored during a swing.
void step(Meadow& meadow);                     // One tick.
[[nodiscard]] bool at_rest(const Meadow& meadow);  // If so, step() changes nothing.

}  // namespace lullaby
