#include "shared/confetti/confetti.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/dice.hpp"

namespace lullaby {
namespace {

constexpr double kept_drift = 0.1;  // The part of its first horizontal velocity that a piece keeps.
constexpr double braking_seconds = 0.35;
constexpr Seconds confetti_fade = 1.2s;

// The first success of a trial every tick, drawn in one throw.
Seconds chance_stall(Dice& dice) {
  return one_tick * (std::log(1 - dice.between(0, 1)) / std::log(1 - stall_chance_per_tick));
}

ConfettiPiece random_piece(Dice& dice) {
  ConfettiPiece piece;
  piece.velocity = {dice.around(26, 24), dice.around(27, 13)};
  piece.acceleration = {-piece.velocity.x * dice.between(0.1, 0.35), dice.between(-19, -13)};
  const double threshold = dice.between(-1.5, 7);
  const Seconds slowed{(threshold - piece.velocity.y) / piece.acceleration.y};
  piece.drops_at = std::min(slowed, chance_stall(dice));
  piece.fall_speed = dice.between(2.6, 5.2);
  piece.sway_width = dice.between(0.4, 1.4);
  piece.sway_rate = dice.between(1.8, 4);
  piece.flip_rate = dice.between(4, 11);
  piece.long_side = heading(radians(dice.between(0, 360)));
  piece.gone_at = confetti_life * dice.between(0.75, 1);
  piece.colour = dice.below(confetti_colours);
  return piece;
}

}  // namespace

std::vector<ConfettiPiece> confetti_burst(std::uint32_t seed) {
  Dice dice{seed};
  std::vector<ConfettiPiece> pieces(pieces_per_burst);
  std::ranges::generate(pieces, [&dice] { return random_piece(dice); });
  return pieces;
}

ConfettiPose pose_at(const ConfettiPiece& piece, Seconds age) {
  const double flown = std::min(age, piece.drops_at).count();
  ConfettiPose pose{.offset = piece.velocity * flown + piece.acceleration * (flown * flown / 2),
                    .opacity = ease((piece.gone_at - age) / confetti_fade)};
  const double dropped = age.count() - flown;
  if (dropped <= 0) return pose;

  // The air takes a moment to brake it: this grows as time does at first, and then levels off.
  const double braking = dropped * braking_seconds / (dropped + braking_seconds);
  const double drift = kept_drift * piece.velocity.x;
  const double excess = piece.velocity.x + piece.acceleration.x * flown - drift;
  pose.rock = std::sin(static_cast<float>(piece.sway_rate * dropped));
  pose.face = std::cos(static_cast<float>(piece.flip_rate * dropped));
  pose.offset.x += drift * dropped + excess * braking + piece.sway_width * pose.rock;
  pose.offset.y -= piece.fall_speed * (dropped - braking);
  return pose;
}

}  // namespace lullaby
