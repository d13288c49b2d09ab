#include "server/core/physics/shot_gauge.hpp"

#include <memory>

namespace lullaby::server {

void ShotGauge::observe(Vec2 position) {
  ++ticks_;
  // Height curves between two ticks, but the mean rate of climb falls in a straight line, and
  // reaches zero at the same moment. That keeps a fast, low shot from being centimetres out.
  const Vec2 mean = (position - origin_) / ticks_;
  if (!result_ && ticks_ >= 2 && mean.y < 0) {
    const double mean_before = (last_.y - origin_.y) / (ticks_ - 1);
    const double crossing = std::max(0.0, ticks_ + mean.y / (mean_before - mean.y));
    result_ = {.range = std::max(0.0, mean.x * crossing),
               .apex = apex_,
               .flight_time = Seconds{crossing * tick_seconds}};
  }
  apex_ = std::max(apex_, position.y - origin_.y);
  last_ = position;
}

ShotMeasurement ShotGauge::finish(const b2Body& ball) {
  if (result_) return *result_;
  const auto beyond = std::make_unique<b2World>(world_gravity());
  b2Body& body = add_ball(*beyond, {}, {Kind::aimed_ball});
  body.SetLinearVelocity(ball.GetLinearVelocity());
  while (!result_) {
    // A kilometre out, a float is too coarse: take each step from zero, and add them up here.
    body.SetTransform({0, 0}, 0);
    step_world(*beyond);
    observe(last_ + position_of(body));
  }
  return *result_;
}

}  // namespace lullaby::server
