#pragma once

#include <cstdint>

#include "shared/base/time.hpp"
#include "shared/meadow/hopper.hpp"
#include "shared/meadow/vec3.hpp"

namespace lullaby {

enum class Side { left, right };

inline constexpr double meadow_radius = 5;     // The hopper stays this near the centre,
inline constexpr double hopper_ceiling = 3.5;  // and below this height.

inline constexpr Ticks poke_spacing{9};  // A poke any sooner after the last does not count.
inline constexpr Ticks push_length{6};
inline constexpr Ticks swing_length{210};

// Every length, speed and push in a Meadow is a whole number of these.
inline constexpr double meadow_grain = 1.0 / 65536;

// The whole shared state of the second scene. Meadow{} is at rest.
struct Meadow {
  Hopper hopper;
  std::uint32_t pokes = 0;  // How many have counted; each sounds the tune's next note.
  Ticks poke_wait{};        // Until another would count.
  Vec3 push;                // The last poke's force per kilogram, while it lasts.

  int quarter_turns = 0;  // Where the view stands, or stood before this swing: 0 to 3.
  Ticks swing_left{};     // While this runs down, all of the above stands still.
  Side swing_side = Side::left;

  friend bool operator==(const Meadow&, const Meadow&) = default;
};

// Server and prediction both run these. Each leaves the state exact at wire precision.
void poke(Meadow& meadow, GroundPoint touch);  // Any finite point. Ignored if too soon or swinging.
void start_swing(Meadow& meadow, Side side);   // Ignored during a swing.
void step(Meadow& meadow);                     // One tick.
[[nodiscard]] bool at_rest(const Meadow& meadow);  // If so, step() changes nothing.

[[nodiscard]] inline bool swinging(const Meadow& meadow) { return meadow.swing_left > Ticks{0}; }

// How far a swing turns the view.
[[nodiscard]] constexpr int swing_quarter_turns(Side side) { return side == Side::left ? -3 : 3; }

}  // namespace lullaby
