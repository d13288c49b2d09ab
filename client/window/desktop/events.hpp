#pragma once

#include <SFML/Window/Event.hpp>
#include <optional>

#include "client/input/controls.hpp"

namespace lullaby {

// Turns SFML's events into those of the controls.
class EventReader {
 public:
  // any_button: every mouse button counts as a touch, not only the left.
  explicit EventReader(bool any_button) : any_button_{any_button} {}

  [[nodiscard]] std::optional<InputEvent> read(const sf::Event& event);

 private:
  bool any_button_;
  bool control_held_ = false;  // Ctrl with a letter of another alphabet still makes text.
};

}  // namespace lullaby
