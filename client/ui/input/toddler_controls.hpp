#pragma once

#include <optional>

#include "client/ui/input/controls.hpp"
#include "client/ui/state/ui_state.hpp"
#include "shared/base/dice.hpp"

namespace lullaby::client::ui {

// Every touch and key plays with the hopper. The one way out is to hold Esc.
class ToddlerControls final : public Controls {
 public:
  explicit ToddlerControls(UiState& ui);

  void handle(const InputEvent& event) override;
  void update() override;

 private:
  void poke_from_any_side();

  UiState& ui_;
  Dice dice_{0};
  std::optional<LocalTime> escape_since_;
};

}  // namespace lullaby::client::ui
