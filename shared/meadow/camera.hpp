#pragma once

#include "shared/base/vec2.hpp"
#include "shared/meadow/meadow.hpp"

namespace lullaby {

// Where the meadow is seen from. Everyone in the room shares it.
struct Vantage {
  double angle = 0;  // Radians round the meadow, from +z towards +x.
  Vec3 focus;        // The point looked at, relative to the scene's centre.
};

// From 0 to 1 during a swing, and 0 otherwise. tick_part looks that far into the next tick.
[[nodiscard]] double swing_progress(const Meadow& meadow, double tick_part = 0);
[[nodiscard]] Vantage vantage_of(const Meadow& meadow, double tick_part = 0);

// Film coordinates start at the middle of the picture, with y up. A window shows at least this far
// to each side, which holds all of the hopper wherever it goes.
inline constexpr Vec2 film_half_size{1.25, 1};

// The hopper as it is drawn: a round body above its position, with ears on top.
inline constexpr double hopper_body_height = 2.2;
inline constexpr double hopper_radius = 1.2;
inline constexpr double hopper_ear_reach = 2 * hopper_radius;

struct Projection {
  Vec2 point;        // On the film.
  double scale = 0;  // Film units to the metre at that depth.
  double depth = 0;  // Metres ahead of the eye. The rest means nothing unless this is positive.
};

// A perspective camera that looks a little down on the meadow.
class Camera {
 public:
  explicit Camera(const Vantage& vantage);

  [[nodiscard]] Projection project(Vec3 point) const;
  // The ground seen at a point of the film. The sky counts as distant ground below it.
  [[nodiscard]] GroundPoint ground_under(Vec2 film) const;
  [[nodiscard]] Vec3 eye() const { return eye_; }
  [[nodiscard]] static double horizon();  // Its height on the film.

 private:
  Vec3 right_;
  Vec3 up_;
  Vec3 forward_;
  Vec3 eye_;
};

}  // namespace lullaby
