#include "client/input/meadow_touch.hpp"

#include "shared/meadow/camera.hpp"

namespace lullaby {

void touch_meadow(const Console& console) {
  const double across = console.pointer.x / console.layout.pixels.x;
  if (across < swing_margin || across > 1 - swing_margin) {
    console.show.submit(Swing{across < swing_margin ? Side::left : Side::right});
    return;
  }
  const Camera camera{vantage_of(console.picture->meadow.state)};
  console.show.submit(
      Poke{camera.ground_under(console.layout.meadow.from_pixels(console.pointer))});
}

}  // namespace lullaby
