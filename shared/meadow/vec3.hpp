#pragma once

namespace lullaby {

// Metres, or metres a second. y is up; x and z lie in the ground, from the meadow's centre.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 v, double k) { return {v.x * k, v.y * k, v.z * k}; }
};

[[nodiscard]] constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

struct GroundPoint {
  double x = 0;
  double z = 0;

  friend bool operator==(GroundPoint, GroundPoint) = default;
};

}  // namespace lullaby
