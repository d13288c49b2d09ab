#pragma once

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// The part of the window's width, at each side, where a touch swings the view.
inline constexpr double swing_margin = 0.1;

// Pokes the hopper or swings the view, by where the touch is.
void touch_meadow(const UiState& ui, Vec2 pixel);

}  // namespace lullaby::client::ui
