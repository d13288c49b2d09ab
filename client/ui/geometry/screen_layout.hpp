#pragma once

#include "client/ui/geometry/lens.hpp"
#include "client/ui/platform/screen.hpp"

namespace lullaby::client::ui {

// Panels can count on this much room, however small the window.
inline constexpr Vec2 least_panel_room{720, 560};

// How each layer fits a window. Room to spare shows more of the world, so there are no bars.
struct ScreenLayout {
  Vec2 pixels;
  bool touch = false;
  Lens garden;  // Metres.
  Lens meadow;  // The camera's film.
  Lens panels;  // Pixels of a 1280 by 720 window, y down.
};

[[nodiscard]] ScreenLayout layout_for(const Screen& screen);

}  // namespace lullaby::client::ui
