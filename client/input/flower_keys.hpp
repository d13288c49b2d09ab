#pragma once

#include <array>
#include <optional>

#include "client/input/console.hpp"

namespace lullaby {

// The digit keys, counted from 0: each pair raises and lowers one marked flower.
class FlowerKeys {
 public:
  explicit FlowerKeys(Console& console) : console_{console} {}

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

  Console& console_;
  std::array<Hold, mark_count> holds_;
};

}  // namespace lullaby
