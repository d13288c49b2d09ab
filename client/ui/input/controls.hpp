#pragma once

#include "client/ui/platform/input_event.hpp"

namespace lullaby::client::ui {

// Gives input its meaning.
class Controls {
 public:
  virtual ~Controls() = default;
  virtual void handle(const InputEvent& event) = 0;
  virtual void update() = 0;  // Once a frame, for what depends on time.
};

}  // namespace lullaby::client::ui
