#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/platform/platform.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {
namespace {

// From right to left.
std::vector<ActionId> tools_of(const DrawContext& ctx) {
  const UiState& ui = ctx.ui;
  std::vector<ActionId> tools{
      ui.platform.abilities().menu ? ActionId::toggle_menu : ActionId::toggle_help,
      ActionId::toggle_mute};
  if (ui.source.has_way_back()) {
    tools.push_back(ActionId::leave_replay);
  } else if (ui.shared) {
    tools.push_back(ActionId::toggle_links);
  }
  if (!ui.is_player()) return tools;
  tools.push_back(ActionId::toggle_tunes);
  if (ui.scene == Scene::garden) {
    tools.push_back(ActionId::toggle_aim);
    tools.push_back(ActionId::confetti);
  }
  if (!ctx.picture.progress.empty()) tools.push_back(ActionId::stop_music);
  return tools;
}

double tool_pitch(const ScreenLayout& layout) {
  constexpr int most_tools = 7;
  return std::min((layout.room().x - 8) / most_tools,
                  layout.room().x < 640 && !layout.upright() ? 46.0 : 51.0);
}

}  // namespace

// No button moves when Stop comes and goes, in case a finger is on its way.
Box toolbar_area(const DrawContext& ctx) {
  const ScreenLayout& layout = ctx.ui.layout;
  const double pitch = tool_pitch(layout);
  const double width = pitch * static_cast<double>(tools_of(ctx).size());
  if (!layout.upright()) return box_at({layout.room().x - 10.5 - width, 10}, {width, 48});
  const bool stops = ctx.ui.is_player() && !ctx.picture.progress.empty();
  const double steady = width - (stops ? pitch : 0);
  const double right = std::max((layout.room().x + steady) / 2, steady + pitch + 4);
  return box_at({right - width, layout.room().y - bar_height + 3}, {width, 48});
}

void draw_toolbar(const DrawContext& ctx) {
  const UiState& ui = ctx.ui;
  const double pitch = tool_pitch(ui.layout);
  const double radius = std::min(22.0, pitch / 2 - 2.2);
  Box rest = toolbar_area(ctx);
  for (const ActionId id : tools_of(ctx)) {
    const ActionInfo& info = info_of(id);
    const Vec2 centre = take_right(rest, pitch).centre();
    const bool mutes = id == ActionId::toggle_mute;
    const bool silent = mutes && (ui.sound.muted || ui.sound.volume_percent == 0);
    draw_icon_button(ctx, centre, radius, silent ? art::silence_icon : *info.icon, {id},
                     mix(dusk_glass, rgb(0x6a64c0), ui.layout.upright() ? 0.55 : 0.3), 0,
                     !mutes   ? ""
                     : silent ? "off"
                              : "on");
    if (id == ActionId::toggle_menu && ui.tape) {
      ctx.canvas.draw(art::disc, {centre + Vec2{0.7, -0.7} * radius, 6}, rgb(0xff4d5e));
    }
    if (ctx.hotspots.back().area.contains(ui.pointer) && ui.panel == Panel::none) {
      const std::string tip = info.key_cap.empty()
                                  ? std::string{info.name}
                                  : fmt::format("{} ({})", info.name, info.key_cap);
      draw_tag(ctx, tip, centre + Vec2{0, ui.layout.upright() ? -42.0 : 42.0}, palette::cream, 14);
    }
  }
}

}  // namespace lullaby::client::ui
