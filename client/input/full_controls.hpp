#pragma once

#include "client/input/controls.hpp"
#include "client/input/keyboard.hpp"
#include "client/input/pointer.hpp"

namespace lullaby {

// Every key and gesture, for a player, a spectator or a recording.
class FullControls final : public Controls {
 public:
  explicit FullControls(Console& console) : keyboard_{console}, pointer_{console} {}

  void handle(const InputEvent& event) override;
  void update() override { keyboard_.update(); }

 private:
  Keyboard keyboard_;
  Pointer pointer_;
};

}  // namespace lullaby
