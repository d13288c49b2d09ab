#pragma once

#include <optional>

#include "client/input/console.hpp"
#include "client/input/garden_grip.hpp"

namespace lullaby {

// Sends the mouse, or a finger, to a button or to the scene beneath. Positions are in pixels.
class Pointer {
 public:
  explicit Pointer(Console& console) : console_{console} {}

  void press(Vec2 at);
  void move(Vec2 to);
  void release();
  void leave() { console_.pointer = no_pointer; }
  void cancel();

 private:
  Console& console_;
  std::optional<GardenGrip> grip_;
  std::optional<Box> scrubbed_bar_;
};

}  // namespace lullaby
