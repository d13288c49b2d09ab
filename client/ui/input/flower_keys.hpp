#pragma once

#include <array>
#include <optional>

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// The digit keys, counted from 0: each pair raises and lowers one marked flower.
class FlowerKeys {
 public:
  explicit FlowerKeys(UiState& ui) : ui_{ui} {}

  void press(int digit);
  void release(int digit);
  void release_all();
  void update();

 private:
  struct Hold {
    std::optional<int> flower;   // While it is moving.
    std::array<bool, 2> keys{};  // Up, down.
    LocalTime since;
  };

  void let_go(Hold& hold);

  UiState& ui_;
  std::array<Hold, mark_count> holds_;
};

}  // namespace lullaby::client::ui
