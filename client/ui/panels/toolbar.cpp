#include <fmt/format.h>
#include <string_view>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

void draw_toolbar(const DrawContext& ctx) {
  constexpr double radius = 22;
  const UiState& ui = ctx.ui;
  Vec2 centre{ctx.canvas.lens().visible.high.x - radius - 14, radius + 12};
  const auto add = [&](ActionId id, const Sprite* icon = nullptr) {
    const ActionInfo& info = info_of(id);
    draw_icon_button(ctx, centre, radius, icon != nullptr ? *icon : *info.icon, {id},
                     mix(dusk_glass, rgb(0x6a64c0), 0.3));
    if (ctx.hotspots.back().area.contains(ui.pointer) && ui.panel == Panel::none) {
      draw_tag(ctx, fmt::format("{} ({})", info.name, info.key_cap), centre + Vec2{0, 42},
               palette::cream, 14);
    }
    centre.x -= 2 * radius + 7;
  };

  add(ActionId::toggle_help);
  const bool silent = ui.sound.muted || ui.sound.volume_percent == 0;
  add(ActionId::toggle_mute, silent ? &art::silence_icon : nullptr);
  if (ui.shared) add(ActionId::toggle_links);
  if (ui.source.has_way_back()) add(ActionId::leave_replay, &art::stop_icon);
  if (!ui.is_player()) return;
  add(ActionId::toggle_tunes);
  if (ui.scene == Scene::garden) {
    add(ActionId::toggle_aim);
    add(ActionId::confetti);
  }
  if (!ctx.picture.progress.empty()) add(ActionId::stop_music);
}

}  // namespace lullaby::client::ui
