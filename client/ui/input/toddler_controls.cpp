#include "client/ui/input/toddler_controls.hpp"

#include "client/ui/input/meadow_touch.hpp"
#include "client/ui/platform/platform.hpp"

namespace lullaby::client::ui {
namespace {

constexpr Seconds escape_hold = 2s;

}  // namespace

ToddlerControls::ToddlerControls(UiState& ui) : ui_{ui} { ui.scene = Scene::meadow; }

void ToddlerControls::handle(const InputEvent& event) {
  if (const auto* down = std::get_if<KeyDown>(&event)) {
    if (down->key != Key::escape) {
      poke_from_any_side();
    } else if (!escape_since_) {
      escape_since_ = ui_.now;
    }
  }
  if (const auto* touch = std::get_if<PointerDown>(&event)) {
    if (ui_.is_player()) touch_meadow(ui_, touch->at);
  }
  const auto* up = std::get_if<KeyUp>(&event);
  if ((up != nullptr && up->key == Key::escape) || std::holds_alternative<FocusLost>(event)) {
    escape_since_.reset();
  }
}

void ToddlerControls::update() {
  ui_.leaving = escape_since_ ? (ui_.now - *escape_since_) / escape_hold : 0;
  if (ui_.leaving >= 1) ui_.platform.quit();
}

void ToddlerControls::poke_from_any_side() {
  if (!ui_.is_player()) return;
  const Vec3 hopper = ui_.picture->meadow.state.hopper.position;
  const Vec2 side = heading(radians(dice_.between(0, 360)));
  ui_.submit(Poke{{hopper.x + side.x, hopper.z + side.y}});
}

}  // namespace lullaby::client::ui
