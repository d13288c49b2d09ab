#include "shared/garden/ball.hpp"

namespace lullaby {

Vec2 Ball::position_at(RoomTime when, double flower_height_then) const {
  constexpr Seconds locked_on_for = 0.3s;
  const Seconds age = when - launched;
  const double following = ease(age / (strikes - launched - locked_on_for));
  return flight.position_after(age) + Vec2{0, following * (flower_height_then - flower_height)};
}

// The ball arrives head-on, so it would retrace its path; petals are soft and toss it upwards.
Flight Ball::rebound(double flower_height_at_strike) const {
  constexpr double restitution = 0.3;
  constexpr Vec2 toss{0, 1.5};
  return {position_at(strikes, flower_height_at_strike),
          toss - flight.velocity_after(strikes - launched) * restitution};
}

Flight flight_to_strike(Vec2 muzzle, Vec2 centre, double radius, Ticks duration) {
  // Circles touch before their centres meet. Aim to overlap by half a tick's travel, so that the
  // ball is clear by as much a tick earlier. The aim changes the approach, hence the rounds.
  constexpr int rounds = 5;
  Flight flight = flight_between(muzzle, centre, duration);
  for (int round = 0; round < rounds; ++round) {
    const Vec2 arrival = flight.velocity_after(duration);
    const double speed = length(arrival);
    const double distance = radius + ball_radius - speed * tick_seconds / 2;
    flight = flight_between(muzzle, centre - arrival * (distance / speed), duration);
  }
  return flight;
}

}  // namespace lullaby
