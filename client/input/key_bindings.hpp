#pragma once

#include <optional>

#include "client/input/console.hpp"
#include "client/input/controls.hpp"

namespace lullaby {

// What a key commands just now. Nothing, if it is free for typing or for moving a flower.
[[nodiscard]] std::optional<Order> order_for(const Console& console, Key key);

// Whether holding a key down does its action again and again.
[[nodiscard]] bool repeats(Action action);

}  // namespace lullaby
