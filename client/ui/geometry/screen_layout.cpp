#include "client/ui/geometry/screen_layout.hpp"

#include <algorithm>
#include <cmath>

#include "shared/garden/field.hpp"
#include "shared/meadow/camera.hpp"

namespace lullaby::client::ui {
namespace {

// spare_below is the part of any spare height that goes under the subject.
Lens lens_showing(Box subject, Vec2 pixels, double spare_below) {
  const double scale = std::min(pixels.x / subject.size().x, pixels.y / subject.size().y);
  const Vec2 spare = pixels / scale - subject.size();
  const Box visible =
      box_at(subject.low - Vec2{spare.x / 2, spare.y * spare_below}, pixels / scale);
  return {Vec2{-visible.low.x, visible.high.y} * scale, scale, -1, visible};
}

Lens panel_lens(Vec2 pixels) {
  const double legible = std::max(std::sqrt(pixels.x * pixels.y) / 960, 0.8);
  const double scale =
      std::min({legible, pixels.x / least_panel_room.x, pixels.y / least_panel_room.y});
  return {{}, scale, 1, {{}, pixels / scale}};
}

}  // namespace

ScreenLayout layout_for(const Screen& screen) {
  const Vec2 pixels{std::max(screen.pixels.x, 1.0), std::max(screen.pixels.y, 1.0)};
  return {pixels, screen.touch, lens_showing({{0, -3}, {field_width, sky_height}}, pixels, 0.3),
          lens_showing(box_around({}, film_half_size * 2), pixels, 0.4), panel_lens(pixels)};
}

}  // namespace lullaby::client::ui
