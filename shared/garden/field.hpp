#pragma once

#include "shared/base/vec2.hpp"

namespace lullaby {

// The garden's fixed geometry, in metres. The floor is y = 0, with a wall at each side.
inline constexpr double field_width = 96;
inline constexpr double sky_height = 51;  // No lullaby ball rises above this.
inline constexpr double ledge_width = 30;
inline constexpr double ledge_height = 8;

inline constexpr double gravity = 9.8;
inline constexpr double ball_radius = 0.65;

// The height of the ground, ledge included.
[[nodiscard]] constexpr double ground_at(double x) { return x < ledge_width ? ledge_height : 0; }

}  // namespace lullaby
