#pragma once

#include "shared/base/vec2.hpp"

namespace lullaby::client::ui {

struct Screen {
  Vec2 pixels;
  double pixel_ratio = 1;  // Pixels to the CSS pixel.
  bool touch = false;      // The main pointer is a finger, so nothing speaks of keys.

  friend constexpr bool operator==(const Screen&, const Screen&) = default;
};

}  // namespace lullaby::client::ui
