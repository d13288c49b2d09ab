#include "shared/meadow/meadow.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/vec2.hpp"

namespace lullaby {
namespace {

constexpr double hop_length = 3.2;
constexpr double hop_height = 2.4;
constexpr double kick_reach = 0.5;     // Below this height the foot can still kick off.
constexpr double flutter_speed = 1.0;  // Too little to stay aloft on, however fast the pokes.
constexpr double landing_radius = meadow_radius - 0.01;  // Room for rounding.
constexpr double still_speed = 0.02;
constexpr double still_height = 0.002;

Vec3 on_grain(Vec3 v) {
  const auto rounded = [](double x) { return std::round(x / meadow_grain) * meadow_grain; };
  return {rounded(v.x), rounded(v.y), rounded(v.z)};
}

Vec2 from_above(Vec3 v) { return {v.x, v.z}; }

// Straight away from the touch if there is room, or else turned aside as little as will do.
Vec2 landing_place(Vec2 from, Vec2 touch) {
  const Vec2 away = from - touch;
  const double straight = std::atan2(away.y, away.x);
  for (int degrees = 0; degrees <= 180; degrees += 5) {
    const Vec2 one_way = from + heading(straight + radians(degrees)) * hop_length;
    const Vec2 other_way = from + heading(straight - radians(degrees)) * hop_length;
    const Vec2 inner = length(one_way) < length(other_way) ? one_way : other_way;
    if (length(inner) <= landing_radius) return inner;
  }
  return {};
}

// The upward speed to add so that the hop peaks near hop_height, whatever energy it has now.
double lift_for(const Hopper& hopper) {
  const double height = hopper.position.y;
  const double squeeze = std::max(0.0, leg_sag - height);
  const double lacking = gravity * (hop_height - height) - leg_stiffness * squeeze * squeeze / 2;
  const double lift = std::max(0.0, std::sqrt(2 * std::max(0.0, lacking)) - hopper.velocity.y);
  return height < kick_reach ? lift : std::min(lift, flutter_speed);
}

// Damped motion only ever approaches rest, and a room must reach it to stop ticking.
void settle(Hopper& hopper) {
  if (length(from_above(hopper.velocity)) < still_speed) hopper.velocity.x = hopper.velocity.z = 0;
  if (std::abs(hopper.velocity.y) < still_speed && std::abs(hopper.position.y) < still_height) {
    hopper.position.y = hopper.velocity.y = 0;
  }
}

void step_swing(Meadow& meadow) {
  if (--meadow.swing_left > Ticks{0}) return;
  meadow.quarter_turns = (meadow.quarter_turns + swing_quarter_turns(meadow.swing_side) + 4) % 4;
  meadow.swing_side = {};
}

}  // namespace

void poke(Meadow& meadow, GroundPoint touch) {
  if (swinging(meadow) || meadow.poke_wait > Ticks{0}) return;
  const Hopper& hopper = meadow.hopper;
  // A damped mass always heads for the place where it would coast to rest. The push moves that
  // place to another inside the meadow, which is convex, so no wall is needed.
  const Vec2 from = from_above(hopper.position);
  const Vec2 shove =
      (landing_place(from, {touch.x, touch.z}) - from) * ground_drag - from_above(hopper.velocity);
  meadow.push =
      on_grain(Vec3{shove.x, lift_for(hopper), shove.y} * (1 / Seconds{push_length}.count()));
  meadow.poke_wait = poke_spacing;
  ++meadow.pokes;
}

void start_swing(Meadow& meadow, Side side) {
  if (swinging(meadow)) return;
  meadow.swing_left = swing_length;
  meadow.swing_side = side;
}

void step(Meadow& meadow) {
  if (swinging(meadow)) {
    step_swing(meadow);
    return;
  }
  const Hopper next = integrate(meadow.hopper, meadow.push, one_tick);
  meadow.hopper = {on_grain(next.position), on_grain(next.velocity)};
  if (meadow.poke_wait > Ticks{0}) --meadow.poke_wait;
  if (meadow.poke_wait <= poke_spacing - push_length) {
    meadow.push = {};
    settle(meadow.hopper);
  }
}

bool at_rest(const Meadow& meadow) {
  return !swinging(meadow) && meadow.poke_wait == Ticks{0} && meadow.push == Vec3{} &&
         meadow.hopper.velocity == Vec3{} && meadow.hopper.position.y == 0;
}

}  // namespace lullaby
