#include "shared/meadow/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lullaby {
namespace {

constexpr Vec3 scene_centre{0, 2.7, 0};
constexpr double eye_distance = 18;
constexpr double eye_tilt = radians(11);
constexpr double focal_length = 2.9;
constexpr double least_dip = 0.02;  // Of a ray that is to meet the ground.

}  // namespace

double swing_progress(const Meadow& meadow, double tick_part) {
  if (!swinging(meadow)) return 0;
  return (Seconds{swing_length - meadow.swing_left} + tick_part * one_tick) / swing_length;
}

Vantage vantage_of(const Meadow& meadow, double tick_part) {
  constexpr double turn = 2 * std::numbers::pi;
  const double u = swing_progress(meadow, tick_part);
  const double swung = u - std::sin(turn * u) / turn;  // The integral of the rate 1 − cos 2πu.
  return {(meadow.quarter_turns + swing_quarter_turns(meadow.swing_side) * swung) * turn / 4,
          meadow.hopper.position * (4 * u * (1 - u))};
}

Camera::Camera(const Vantage& vantage) {
  const Vec3 outward{std::sin(vantage.angle), 0, std::cos(vantage.angle)};
  const Vec3 sky{0, 1, 0};
  right_ = {outward.z, 0, -outward.x};
  up_ = sky * std::cos(eye_tilt) - outward * std::sin(eye_tilt);
  forward_ = sky * -std::sin(eye_tilt) - outward * std::cos(eye_tilt);
  eye_ = scene_centre + vantage.focus - forward_ * eye_distance;
}

Projection Camera::project(Vec3 point) const {
  const Vec3 ray = point - eye_;
  const double depth = dot(ray, forward_);
  const double scale = focal_length / depth;
  return {Vec2{dot(ray, right_), dot(ray, up_)} * scale, scale, depth};
}

GroundPoint Camera::ground_under(Vec2 film) const {
  const Vec3 ray = forward_ + (right_ * film.x + up_ * film.y) * (1 / focal_length);
  const Vec3 ground = eye_ + ray * (eye_.y / std::max(-ray.y, least_dip));
  return {ground.x, ground.z};
}

double Camera::horizon() { return focal_length * std::tan(eye_tilt); }

}  // namespace lullaby
