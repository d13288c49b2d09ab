#include "shared/wire/meadow_wire.hpp"

#include <algorithm>
#include <cstdint>

namespace lullaby {
namespace {

constexpr double max_hopper_speed = 32;
constexpr double max_hopper_push = 512;

void encode_grains(Vec3 v, pb::Meadow::Vector& message) {
  message.set_x(static_cast<std::int32_t>(v.x / meadow_grain));
  message.set_y(static_cast<std::int32_t>(v.y / meadow_grain));
  message.set_z(static_cast<std::int32_t>(v.z / meadow_grain));
}

Vec3 decode_grains(const pb::Meadow::Vector& message, double limit) {
  const auto bounded = [limit](std::int32_t grains) {
    return std::clamp(grains * meadow_grain, -limit, limit);
  };
  return {bounded(message.x()), bounded(message.y()), bounded(message.z())};
}

}  // namespace

void encode(const Meadow& meadow, pb::Meadow& message) {
  message.Clear();
  const Hopper& hopper = meadow.hopper;
  if (hopper.position != Vec3{}) encode_grains(hopper.position, *message.mutable_position());
  if (hopper.velocity != Vec3{}) encode_grains(hopper.velocity, *message.mutable_velocity());
  if (meadow.push != Vec3{}) encode_grains(meadow.push, *message.mutable_push());
  message.set_pokes(meadow.pokes);
  message.set_poke_wait_ticks(static_cast<std::uint32_t>(meadow.poke_wait.count()));
  message.set_quarter_turns(static_cast<std::uint32_t>(meadow.quarter_turns));
  message.set_swing_ticks_left(static_cast<std::uint32_t>(meadow.swing_left.count()));
  message.set_swing_right(meadow.swing_side == Side::right);
}

Meadow decode(const pb::Meadow& message) {
  return {.hopper = {decode_grains(message.position(), meadow_radius),
                     decode_grains(message.velocity(), max_hopper_speed)},
          .pokes = message.pokes(),
          .poke_wait = std::min(Ticks{message.poke_wait_ticks()}, poke_spacing),
          .push = decode_grains(message.push(), max_hopper_push),
          .quarter_turns = static_cast<int>(message.quarter_turns() % 4),
          .swing_left = std::min(Ticks{message.swing_ticks_left()}, swing_length),
          .swing_side = message.swing_right() ? Side::right : Side::left};
}

}  // namespace lullaby
