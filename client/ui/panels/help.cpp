#include <algorithm>
#include <string_view>
#include <vector>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

namespace {

struct HelpLine {
  std::string_view keys;  // None for a heading.
  std::string_view meaning;
};
using HelpColumn = std::vector<HelpLine>;

void add_section(HelpColumn& column, const UiState& ui, HelpSection section,
                 std::string_view heading) {
  column.push_back({"", heading});
  for (const ActionInfo& info : all_actions()) {
    if (info.section != section || !ui.may(info.who)) continue;
    if (info.id == ActionId::toggle_links && !ui.shared) continue;
    if (info.id == ActionId::swing_left) column.push_back({"Tap", "To make the hopper hop"});
    column.push_back({info.key_cap, info.help});
  }
}

std::vector<HelpColumn> help_columns(const UiState& ui) {
  std::vector<HelpColumn> columns;
  if (ui.may(For::player)) {
    add_section(columns.emplace_back(), ui, HelpSection::garden, "The garden");
    columns.back().insert(columns.back().end(), {{"", "Mouse or finger"},
                                                 {"Tap", "The cannon, to fire"},
                                                 {"Drag", "A flower, or the wheels"},
                                                 {"Drag out", "From the barrel, to aim"}});
  }
  if (ui.may(For::recording)) {
    add_section(columns.emplace_back(), ui, HelpSection::recording, "The recording");
  }
  add_section(columns.emplace_back(), ui, HelpSection::meadow, "The meadow");
  add_section(columns.back(), ui, HelpSection::window, "This window");
  return columns;
}

constexpr double help_line_height = 30;
constexpr double help_column_width = 322;

void draw_help_column(Canvas& canvas, const HelpColumn& column, Vec2 corner) {
  constexpr double keys_width = 96;
  for (const auto& [keys, meaning] : column) {
    const Vec2 start = corner + Vec2{0, help_line_height / 2};
    corner.y += help_line_height;
    if (keys.empty()) {
      canvas.text(meaning, start, {18, palette::berry});
      continue;
    }
    const Box cap = box_at(start - Vec2{0, 12}, {keys_width, 24});
    canvas.fill(rounded(cap, 7), card_shade);
    canvas.text(keys, cap.centre(), {14, palette::plum, Align::centre});
    canvas.text(meaning, start + Vec2{keys_width + 9, 0}, {15, palette::plum});
  }
}

}  // namespace

void draw_help(const DrawContext& ctx) {
  const std::vector<HelpColumn> columns = help_columns(ctx.ui);

  const auto rows = static_cast<double>(std::max(columns.front().size(), columns.back().size()));
  const Vec2 size{help_column_width * static_cast<double>(columns.size()) + 48,
                  help_line_height * rows + 90};
  Vec2 corner = draw_dialog(ctx, "How to play", size).low;
  for (const HelpColumn& column : columns) {
    draw_help_column(ctx.canvas, column, corner);
    corner.x += help_column_width + 8;
  }
}

}  // namespace lullaby::client::ui
