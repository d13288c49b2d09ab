#pragma once

#include <string_view>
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

  // These take boxes in the units of the canvas's lens. `detail` follows the action's name.
  // Makes a box pressable. Returns whether it is pointed at.
  bool offer(Box area, UiAction action, std::string_view detail = {}) const;
  Hotspot& offer_as(Hotspot::Kind kind, Box area, UiAction action,
                    std::string_view detail = {}) const;
  void obscure(Box area, UiAction action = {}) const;  // Nothing under it can be reached.
  void read_out(Box area, std::string_view text) const;
};

}  // namespace lullaby::client::ui
