#include "client/input/toddler_controls.hpp"

#include "client/input/meadow_touch.hpp"

namespace lullaby {
namespace {

constexpr Seconds escape_hold = 2s;

}  // namespace

ToddlerControls::ToddlerControls(Console& console) : console_{console} {
  console.scene = Scene::meadow;
}

void ToddlerControls::handle(const InputEvent& event) {
  if (const auto* down = std::get_if<KeyDown>(&event)) {
    if (down->key != Key::escape) {
      poke_from_any_side();
    } else if (!escape_since_) {
      escape_since_ = console_.now;
    }
  }
  if (const auto* touch = std::get_if<PointerDown>(&event)) {
    console_.pointer = touch->at;
    if (console_.is_player()) touch_meadow(console_);
  }
  const auto* up = std::get_if<KeyUp>(&event);
  if ((up != nullptr && up->key == Key::escape) || std::holds_alternative<FocusLost>(event)) {
    escape_since_.reset();
  }
}

void ToddlerControls::update() {
  console_.leaving = escape_since_ ? (console_.now - *escape_since_) / escape_hold : 0;
  if (console_.leaving >= 1) console_.desktop.quit();
}

void ToddlerControls::poke_from_any_side() {
  if (!console_.is_player()) return;
  const Vec3 hopper = console_.picture->meadow.state.hopper.position;
  const Vec2 side = heading(radians(dice_.between(0, 360)));
  console_.show.submit(Poke{{hopper.x + side.x, hopper.z + side.y}});
}

}  // namespace lullaby
