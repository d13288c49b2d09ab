#pragma once

#include <vector>

#include "client/window/meadow/hopper_view.hpp"
#include "client/window/meadow/scenery.hpp"
#include "client/window/paint/frame.hpp"

namespace lullaby {

class MeadowView {
 public:
  // Call every frame, even while the garden is shown.
  void follow(const MeadowPicture& meadow, Seconds elapsed) { hopper_.follow(meadow, elapsed); }
  void draw(const Frame& frame) const;

 private:
  std::vector<Prop> props_ = meadow_props();
  HopperView hopper_;
};

}  // namespace lullaby
