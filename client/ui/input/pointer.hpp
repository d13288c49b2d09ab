#pragma once

#include <optional>

#include "client/ui/input/garden_grip.hpp"
#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// Sends the mouse, or a finger, to a button or to the scene beneath. Positions are in pixels.
class Pointer {
 public:
  explicit Pointer(UiState& ui) : ui_{ui} {}

  void press(Vec2 at);
  void move(Vec2 to);
  void release();
  void leave() { ui_.pointer = no_pointer; }
  void cancel();

 private:
  UiState& ui_;
  std::optional<GardenGrip> grip_;
  std::optional<Box> scrubbed_bar_;
};

}  // namespace lullaby::client::ui
