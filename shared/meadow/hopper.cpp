#include "shared/meadow/hopper.hpp"

#include <algorithm>

namespace lullaby {
namespace {

// The leg acts only while the foot is down, and never pulls.
double leg_force(const Hopper& hopper) {
  const double squeeze = leg_sag - hopper.position.y;
  if (squeeze <= 0) return 0;
  return std::max(0.0, leg_stiffness * squeeze - leg_damping * hopper.velocity.y);
}

struct HopperRates {
  Vec3 velocity;
  Vec3 acceleration;
};

HopperRates rates_of(const Hopper& hopper, Vec3 push) {
  const Vec3 velocity = hopper.velocity;
  return {velocity, push + Vec3{-ground_drag * velocity.x, leg_force(hopper) - gravity,
                                -ground_drag * velocity.z}};
}

Hopper moved(const Hopper& hopper, const HopperRates& rates, double seconds) {
  return {hopper.position + rates.velocity * seconds,
          hopper.velocity + rates.acceleration * seconds};
}

}  // namespace

Hopper integrate(const Hopper& hopper, Vec3 push, Seconds duration) {
  const double h = duration.count();
  const HopperRates k1 = rates_of(hopper, push);
  const HopperRates k2 = rates_of(moved(hopper, k1, h / 2), push);
  const HopperRates k3 = rates_of(moved(hopper, k2, h / 2), push);
  const HopperRates k4 = rates_of(moved(hopper, k3, h), push);
  return moved(moved(moved(moved(hopper, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
}

}  // namespace lullaby
