#pragma once

#include <vector>

#include "client/core/stage/picture.hpp"
#include "client/ui/actions/actions.hpp"
#include "client/ui/paint/canvas.hpp"

namespace lullaby::client::ui {

struct UiState;

// What every part of the picture is drawn from, and drawn on.
struct DrawContext {
  Canvas& canvas;
  const UiState& ui;
  const Picture& picture;
  std::vector<Hotspot>& hotspots;
  double idle_time;  // Seconds, for swaying and twinkling. It slows to a stop when nothing happens.
  bool awake;

  // Makes a box, in the units of the canvas's lens, pressable. Returns whether it is pointed at.
  bool offer(Box area, UiAction action) const;
};

}  // namespace lullaby::client::ui
