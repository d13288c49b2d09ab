#pragma once

#include <array>

#include "shared/base/vec2.hpp"
#include "shared/garden/field.hpp"

namespace lullaby {

// The cannon's four rigid parts, as Box2D has them and as the outline view draws them.
inline constexpr double wheel_radius = 1.6;
inline constexpr double wheel_offset = 2.1;       // Each axle, from the centre of the base.
inline constexpr Vec2 base_half_size{3.0, 0.7};   // A box, centred at the height of the axles.
inline constexpr double pivot_height = 1.8;       // The barrel's hinge, above the base's centre.
inline constexpr double barrel_length = 5.0;      // From the hinge to the muzzle.
inline constexpr double breech_length = 1.5;      // Behind the hinge.
inline constexpr double barrel_half_width = 1.0;  // The barrel is a box too.

struct Pose {
  Vec2 position;
  double angle = 0;  // Radians, anticlockwise.

  friend bool operator==(const Pose&, const Pose&) = default;
};

// The barrel's pose is that of its hinge, and points at the muzzle.
enum CannonPart { base_part, barrel_part, back_wheel_part, front_wheel_part, cannon_part_count };
using CannonPoses = std::array<Pose, cannon_part_count>;

[[nodiscard]] constexpr CannonPoses standing_poses(double x, double elevation) {
  const double axle_y = ledge_height + wheel_radius;
  const double turned = -x / wheel_radius;
  return {{{{x, axle_y}},
           {{x, axle_y + pivot_height}, elevation},
           {{x - wheel_offset, axle_y}, turned},
           {{x + wheel_offset, axle_y}, turned}}};
}

[[nodiscard]] inline Vec2 muzzle_of(const Pose& barrel) {
  return barrel.position + heading(barrel.angle) * barrel_length;
}

}  // namespace lullaby
