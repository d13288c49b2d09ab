#include "shared/meadow/hopper.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace lullaby::test {
namespace {

Hopper after(Hopper hopper, Seconds duration, int steps) {
  for (int i = 0; i < steps; ++i) hopper = integrate(hopper, {}, duration / steps);
  return hopper;
}

// Released from rest at a depth small enough that the foot stays down.
double damped_spring(double start, double t) {
  const double decay = leg_damping / 2;
  const double rate = std::sqrt(leg_stiffness - decay * decay);
  return start * std::exp(-decay * t) * (std::cos(rate * t) + decay / rate * std::sin(rate * t));
}

double damped_slide(double speed, double t) {
  return speed / ground_drag * (1 - std::exp(-ground_drag * t));
}

TEST(Hopper, FliesAParabolaWhileItsFootIsUp) {
  const Hopper hopper = after({{0, 1, 0}, {0, 4, 0}}, 0.5s, 30);
  EXPECT_NEAR(hopper.position.y, 1 + 4 * 0.5 - gravity * 0.25 / 2, 1e-12);
}

TEST(Hopper, BobsAsADampedSpringWhileItsFootIsDown) {
  EXPECT_NEAR(after({{0, -0.08, 0}}, 1s, 60).position.y, damped_spring(-0.08, 1), 1e-6);
}

TEST(Hopper, SlidesAsADampedMassOnEachGroundAxisWhateverItsHeight) {
  const Hopper hopper = after({{0, 2, 0}, {3, 1, -5}}, 2s, 120);
  EXPECT_NEAR(hopper.position.x, damped_slide(3, 2), 1e-7);
  EXPECT_NEAR(hopper.position.z, damped_slide(-5, 2), 1e-7);
}

TEST(Hopper, HalvingTheStepCutsTheErrorSixteenfold) {
  const auto errors = [](int steps) {
    const Vec3 end = after({{0, -0.08, 0}, {3, 0, 0}}, 1s, steps).position;
    return end - Vec3{damped_slide(3, 1), damped_spring(-0.08, 1), 0};
  };
  EXPECT_NEAR(std::log2(errors(120).x / errors(240).x), 4, 0.1);
  EXPECT_NEAR(std::log2(errors(120).y / errors(240).y), 4, 0.1);
}

TEST(Hopper, ItsLegNeverPullsItDown) {
  // Rising so fast that the damper outweighs the spring.
  const Hopper hopper = after({{0, 0, 0}, {0, 8, 0}}, 1ms, 1);
  EXPECT_NEAR(hopper.velocity.y, 8 - gravity * 0.001, 1e-12);
}

}  // namespace
}  // namespace lullaby::test
