#include "client/ui/input/full_controls.hpp"

namespace lullaby::client::ui {

void FullControls::handle(const InputEvent& event) {
  if (const auto* down = std::get_if<KeyDown>(&event)) keyboard_.press(down->key);
  if (const auto* up = std::get_if<KeyUp>(&event)) keyboard_.release(up->key);
  if (const auto* typed = std::get_if<Typed>(&event)) keyboard_.type(typed->character);
  if (const auto* touch = std::get_if<PointerDown>(&event)) pointer_.press(touch->at);
  if (const auto* moved = std::get_if<PointerMoved>(&event)) pointer_.move(moved->at);
  if (std::holds_alternative<PointerUp>(event)) pointer_.release();
  if (std::holds_alternative<PointerLeft>(event)) pointer_.leave();
  if (std::holds_alternative<FocusLost>(event)) {
    keyboard_.release_all();
    pointer_.cancel();
  }
}

}  // namespace lullaby::client::ui
