#pragma once

#include "shared/base/time.hpp"
#include "shared/garden/field.hpp"
#include "shared/meadow/vec3.hpp"

namespace lullaby {

// A body on a springy leg. Forces are given per kilogram, so its mass appears nowhere.
struct Hopper {
  Vec3 position;  // y is 0 when it stands still.
  Vec3 velocity;

  friend bool operator==(const Hopper&, const Hopper&) = default;
};

inline constexpr double leg_stiffness = 90;  // 1/s²
inline constexpr double leg_damping = 4.2;   // 1/s
inline constexpr double ground_drag = 2.2;   // 1/s

// Standing squeezes the leg by this much, so the foot leaves the ground above this height.
inline constexpr double leg_sag = gravity / leg_stiffness;

// One step of fourth-order Runge–Kutta under a constant push.
[[nodiscard]] Hopper integrate(const Hopper& hopper, Vec3 push, Seconds duration);

}  // namespace lullaby
