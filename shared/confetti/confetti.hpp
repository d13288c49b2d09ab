#pragma once

#include <cstdint>
#include <vector>

#include "shared/base/time.hpp"
#include "shared/base/vec2.hpp"

namespace lullaby {

inline constexpr int pieces_per_burst = 1000;
inline constexpr Seconds confetti_life = 8s;
inline constexpr double stall_chance_per_tick = 0.003;
inline constexpr int confetti_colours = 7;

// One piece's whole life, settled by the seed, so that no frame rate can change it.
struct ConfettiPiece {
  Vec2 velocity;
  Vec2 acceleration;
  Seconds drops_at{};  // It flies a parabola until this age, and flutters down from then on.
  double fall_speed = 0;
  double sway_width = 0;
  double sway_rate = 0;  // Radians a second, as is the next.
  double flip_rate = 0;
  Vec2 long_side;  // A unit vector.
  Seconds gone_at{};
  int colour = 0;
};

struct ConfettiPose {
  Vec2 offset;      // From the muzzle.
  double face = 1;  // The cosine of its flip: 0 edge on, and negative when its back shows.
  double rock = 0;  // From -1 to 1, in step with its sway.
  double opacity = 1;
};

[[nodiscard]] std::vector<ConfettiPiece> confetti_burst(std::uint32_t seed);
[[nodiscard]] ConfettiPose pose_at(const ConfettiPiece& piece, Seconds age);

}  // namespace lullaby
