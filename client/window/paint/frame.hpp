#pragma once

#include <vector>

#include "client/input/console.hpp"
#include "client/window/paint/canvas.hpp"

namespace lullaby {

// What every part of the picture is drawn from, and drawn on.
struct Frame {
  Canvas& canvas;
  const Console& console;
  const Picture& picture;
  std::vector<Hotspot>& hotspots;
  double idle_time;  // Seconds, for swaying and twinkling. It slows to a stop when nothing happens.
  bool awake;

  // Makes a box, in the units of the canvas's lens, pressable. Returns whether it is pointed at.
  bool offer(Box area, Order order) const {
    const Lens& lens = canvas.lens();
    const Box pixels = bounds_of({lens.to_pixels(area.low), lens.to_pixels(area.high)});
    hotspots.push_back({pixels, order});
    return pixels.contains(console.pointer);
  }
};

}  // namespace lullaby
