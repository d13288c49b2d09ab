#pragma once

#include <optional>

#include "server/core/physics/bodies.hpp"
#include "shared/garden/aim.hpp"

namespace lullaby::server {

// Measures a shot from its simulated positions alone, as a class would from film.
class ShotGauge {
 public:
  explicit ShotGauge(Vec2 origin) : origin_{origin}, last_{origin} {}

  void observe(Vec2 position);  // Once after every step.

  // A ball that left the field early flies the rest of the way here, in a world of its own.
  [[nodiscard]] ShotMeasurement finish(const b2Body& ball);

 private:
  Vec2 origin_;
  Vec2 last_;
  double apex_ = 0;
  int ticks_ = 0;
  std::optional<ShotMeasurement> result_;
};

}  // namespace lullaby::server
