#pragma once

#include <SFML/Window/Event.hpp>
#include <optional>

#include "client/input/controls.hpp"

namespace lullaby {

// Turns SFML's events into those of the controls.
class EventReader {
 public:
  // any_button: every mouse button counts as a touch, not only the left.
  explicit EventReader(bool any_button) : any_button_{any_button} { learn_keyboard(); }

  [[nodiscard]] std::optional<InputEvent> read(const sf::Event& event);

 private:
  void learn_keyboard();
  [[nodiscard]] Key key_of(sf::Keyboard::Key code) const;

  bool any_button_;
  // SFML names a key by its unshifted character if it knows it, which hides two of AZERTY's digits.
  bool quote_is_four_ = false;
  bool hyphen_is_six_ = false;
};

}  // namespace lullaby
