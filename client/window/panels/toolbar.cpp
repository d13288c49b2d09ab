#include <string_view>

#include "client/window/art/palette.hpp"
#include "client/window/art/sprites.hpp"
#include "client/window/panels/panels.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

void draw_toolbar(const Frame& frame) {
  constexpr double radius = 22;
  const Console& console = frame.console;
  Vec2 centre{frame.canvas.lens().visible.high.x - radius - 14, radius + 12};
  const auto add = [&](const Sprite& icon, Action action, std::string_view tip) {
    draw_icon_button(frame, centre, radius, icon, {action}, mix(dusk_glass, rgb(0x6a64c0), 0.3));
    if (frame.hotspots.back().area.contains(console.pointer) && console.panel == Panel::none) {
      draw_tag(frame, tip, centre + Vec2{0, 42}, palette::cream, 14);
    }
    centre.x -= 2 * radius + 7;
  };

  add(art::help_icon, Action::toggle_help, "Help (F1)");
  const bool silent = console.sound.muted || console.sound.volume_percent == 0;
  add(silent ? art::silence_icon : art::sound_icon, Action::toggle_mute, "Sound (V)");
  if (!console.links[0].empty()) add(art::link_icon, Action::toggle_links, "Invite (L)");
  if (!console.is_player()) return;
  add(art::quaver, Action::toggle_tunes, "Tunes (T)");
  if (console.scene == Scene::garden) {
    add(art::aim_icon, Action::toggle_aim, "Aim a shot (A)");
    add(art::confetti_icon, Action::confetti, "Confetti (C)");
  }
  if (!frame.picture.progress.empty()) add(art::stop_icon, Action::stop_music, "Stop (Backspace)");
}

}  // namespace lullaby
