#include "client/ui/input/meadow_touch.hpp"

#include "shared/meadow/camera.hpp"

namespace lullaby::client::ui {

void touch_meadow(const UiState& ui, Vec2 pixel) {
  const double across = pixel.x / ui.layout.pixels.x;
  if (across < swing_margin || across > 1 - swing_margin) {
    ui.submit(Swing{across < swing_margin ? Side::left : Side::right});
    return;
  }
  const Camera camera{vantage_of(ui.picture->meadow.state)};
  ui.submit(Poke{camera.ground_under(ui.layout.meadow.from_pixels(pixel))});
}

}  // namespace lullaby::client::ui
