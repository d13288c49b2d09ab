#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lullaby {

// Metres, or metres a second. x runs to the right and y up.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 v, double k) { return {v.x * k, v.y * k}; }
  friend constexpr Vec2 operator/(Vec2 v, double k) { return {v.x / k, v.y / k}; }
};

[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
[[nodiscard]] constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }
[[nodiscard]] constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }

// The unit vector at an angle in radians, anticlockwise from +x.
[[nodiscard]] inline Vec2 heading(double angle) { return {std::cos(angle), std::sin(angle)}; }

// 0 up to t = 0 and 1 from t = 1, with no kink at either end.
[[nodiscard]] constexpr double ease(double t) {
  t = std::clamp(t, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

}  // namespace lullaby
