#pragma once

#include "shared/base/vec2.hpp"

namespace lullaby {

struct Box {
  Vec2 low;
  Vec2 high;

  friend constexpr bool operator==(const Box&, const Box&) = default;
  [[nodiscard]] constexpr Vec2 size() const { return high - low; }
  [[nodiscard]] constexpr Vec2 centre() const { return (low + high) / 2; }
  [[nodiscard]] constexpr Box grown(double by) const {
    return {low - Vec2{by, by}, high + Vec2{by, by}};
  }
  [[nodiscard]] constexpr bool contains(Vec2 p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
};

[[nodiscard]] constexpr Box box_at(Vec2 low, Vec2 size) { return {low, low + size}; }
[[nodiscard]] constexpr Box box_around(Vec2 centre, Vec2 size) {
  return box_at(centre - size / 2, size);
}

// Maps some units to the window's pixels, which count right and down from its top left corner.
struct Lens {
  Vec2 origin;
  double scale = 1;
  double y_sign = 1;  // -1 where y is up.
  Box visible;        // All that the window shows, in the lens's units.

  [[nodiscard]] constexpr Vec2 to_pixels(Vec2 p) const {
    return origin + Vec2{p.x, p.y * y_sign} * scale;
  }
  [[nodiscard]] constexpr Vec2 from_pixels(Vec2 pixel) const {
    const Vec2 p = (pixel - origin) / scale;
    return {p.x, p.y * y_sign};
  }
};

// Panels can count on this much room, however small the window.
inline constexpr Vec2 least_panel_room{720, 560};

// How each layer fits a window. Room to spare shows more of the world, so there are no bars.
struct ScreenLayout {
  Vec2 pixels;
  Lens garden;  // Metres.
  Lens meadow;  // The camera's film.
  Lens panels;  // Pixels of a 1280 by 720 window, y down.
};

[[nodiscard]] ScreenLayout layout_for(Vec2 pixels);

}  // namespace lullaby
