#pragma once

#include "client/input/console.hpp"

namespace lullaby {

// The part of the window's width, at each side, where a touch swings the view.
inline constexpr double swing_margin = 0.1;

// Pokes the hopper or swings the view, by where the pointer is.
void touch_meadow(const Console& console);

}  // namespace lullaby
