#pragma once

#include "shared/base/time.hpp"
#include "shared/base/vec2.hpp"
#include "shared/garden/field.hpp"

namespace lullaby {

// An ideal parabola, which server and client can each evaluate at any age.
struct Flight {
  Vec2 origin;
  Vec2 velocity;

  [[nodiscard]] constexpr Vec2 position_after(Seconds age) const {
    const double t = age.count();
    return origin + velocity * t - Vec2{0, gravity * t * t / 2};
  }

  [[nodiscard]] constexpr Vec2 velocity_after(Seconds age) const {
    return velocity - Vec2{0, gravity * age.count()};
  }
};

[[nodiscard]] constexpr Flight flight_between(Vec2 from, Vec2 to, Seconds duration) {
  const double t = duration.count();
  return {from, (to - from) / t + Vec2{0, gravity * t / 2}};
}

}  // namespace lullaby
