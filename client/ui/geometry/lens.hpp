#pragma once

#include "client/ui/geometry/box.hpp"

namespace lullaby::client::ui {

// Maps some units to the window's pixels, which count right and down from its top left corner.
struct Lens {
  Vec2 origin;
  double scale = 1;
  double y_sign = 1;  // -1 where y is up.
  Box visible;        // All that it shows, in the lens's units.

  [[nodiscard]] constexpr Vec2 to_pixels(Vec2 p) const {
    return origin + Vec2{p.x, p.y * y_sign} * scale;
  }
  [[nodiscard]] constexpr Vec2 from_pixels(Vec2 pixel) const {
    const Vec2 p = (pixel - origin) / scale;
    return {p.x, p.y * y_sign};
  }
};

}  // namespace lullaby::client::ui
