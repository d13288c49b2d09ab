#include "client/desktop/events.hpp"

#include <map>

namespace lullaby::client::desktop {

namespace {

using ui::Key;

Vec2 pixel_at(int x, int y) { return {x + 0.5, y + 0.5}; }

Key key_of(sf::Keyboard::Key code) {
  using K = sf::Keyboard;
  if (code >= K::Num1 && code <= K::Num6) return static_cast<Key>(code - K::Num1);
  if (code >= K::Numpad1 && code <= K::Numpad6) return static_cast<Key>(code - K::Numpad1);
  static const std::map<K::Key, Key> named{{K::A, Key::a},
                                           {K::C, Key::c},
                                           {K::L, Key::l},
                                           {K::M, Key::m},
                                           {K::N, Key::n},
                                           {K::P, Key::p},
                                           {K::R, Key::r},
                                           {K::S, Key::s},
                                           {K::T, Key::t},
                                           {K::V, Key::v},
                                           {K::Left, Key::left},
                                           {K::Right, Key::right},
                                           {K::Up, Key::up},
                                           {K::Down, Key::down},
                                           {K::PageUp, Key::page_up},
                                           {K::PageDown, Key::page_down},
                                           {K::Home, Key::home},
                                           {K::Space, Key::space},
                                           {K::Enter, Key::enter},
                                           {K::Tab, Key::tab},
                                           {K::Backspace, Key::backspace},
                                           {K::Delete, Key::erase},
                                           {K::Escape, Key::escape},
                                           {K::F1, Key::f1},
                                           {K::F2, Key::f2}};
  const auto found = named.find(code);
  return found == named.end() ? Key::other : found->second;
}

}  // namespace

std::optional<ui::InputEvent> EventReader::read(const sf::Event& event) {
  const auto counts = [this](sf::Mouse::Button button) {
    return any_button_ || button == sf::Mouse::Left;
  };
  switch (event.type) {
    case sf::Event::KeyPressed:
      control_held_ = event.key.control;
      if (event.key.control ? event.key.code == sf::Keyboard::V
                            : event.key.shift && event.key.code == sf::Keyboard::Insert) {
        return ui::KeyDown{Key::paste};
      }
      // Ctrl+C is not a request for confetti.
      return ui::KeyDown{event.key.control || event.key.alt || event.key.system
                             ? Key::other
                             : key_of(event.key.code)};
    case sf::Event::KeyReleased:
      control_held_ = false;
      return ui::KeyUp{key_of(event.key.code)};
    case sf::Event::TextEntered:
      if (control_held_) return std::nullopt;
      return ui::Typed{event.text.unicode};
    case sf::Event::MouseButtonPressed:
      if (!counts(event.mouseButton.button)) return std::nullopt;
      return ui::PointerDown{pixel_at(event.mouseButton.x, event.mouseButton.y)};
    case sf::Event::MouseButtonReleased:
      if (!counts(event.mouseButton.button)) return std::nullopt;
      return ui::PointerUp{};
    case sf::Event::MouseMoved:
      return ui::PointerMoved{pixel_at(event.mouseMove.x, event.mouseMove.y)};
    case sf::Event::MouseLeft:
      return ui::PointerLeft{};
    case sf::Event::LostFocus:
      return ui::FocusLost{};
    default:
      return std::nullopt;
  }
}

}  // namespace lullaby::client::desktop
