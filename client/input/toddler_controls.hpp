#pragma once

#include <optional>

#include "client/input/console.hpp"
#include "client/input/controls.hpp"
#include "shared/confetti/dice.hpp"

namespace lullaby {

// Every touch and key plays with the hopper. The one way out is to hold Esc.
class ToddlerControls final : public Controls {
 public:
  explicit ToddlerControls(Console& console);

  void handle(const InputEvent& event) override;
  void update() override;

 private:
  void poke_from_any_side();

  Console& console_;
  Dice dice_{0};
  std::optional<LocalTime> escape_since_;
};

}  // namespace lullaby
