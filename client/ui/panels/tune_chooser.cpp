#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/platform/platform.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"
#include "shared/base/text.hpp"

namespace lullaby::client::ui {

namespace {

constexpr Colour dial_purple = rgb(0x8a76c4);

void draw_tune_list(const DrawContext& ctx, Box area) {
  constexpr int rows = TuneChooser::page_size / 2;
  const TuneChooser& chooser = ctx.ui.chooser;
  const Vec2 slot{area.size().x / 2, area.size().y / rows};
  const int first = chooser.page() * TuneChooser::page_size;
  const int count =
      std::min(TuneChooser::page_size, static_cast<int>(chooser.entries.size()) - first);
  for (int i = 0; i < count; ++i) {
    const int column = i / rows;
    const TuneEntry& entry = chooser.entries[first + i];
    const bool chosen = first + i == chooser.selected && !chooser.uses_notes();
    const Colour plain = entry.built_in ? card_shade : rgb(0xd8ecd0);
    draw_button(ctx, box_at(area.low + Vec2{slot.x * column, slot.y * (i % rows)}, slot).grown(-3),
                entry.title, {ActionId::pick_tune, first + i}, chosen ? palette::gold : plain,
                entry.title);
  }
}

void draw_pager(const DrawContext& ctx, Vec2 centre) {
  const TuneChooser& chooser = ctx.ui.chooser;
  if (chooser.pages() < 2) return;
  ctx.canvas.text(fmt::format("{} / {}", chooser.page() + 1, chooser.pages()), centre,
                  {15, palette::plum, Align::centre});
  for (const int side : {-1, 1}) {
    draw_icon_button(ctx, centre + Vec2{44.0 * side, 0}, 15, art::arrow_icon,
                     {side < 0 ? ActionId::previous_page : ActionId::next_page}, dial_purple,
                     radians(side < 0 ? 180 : 0));
  }
}

void draw_dial(const DrawContext& ctx, int setting, Vec2 centre) {
  const TuneChooser& chooser = ctx.ui.chooser;
  const Dial& dial = chooser.dials.at(setting);
  Canvas& canvas = ctx.canvas;
  if (setting == chooser.focused_dial)
    canvas.fill(rounded(box_around(centre, {150, 42}), 21), card_shade);
  draw_icon_button(ctx, centre - Vec2{54, 0}, 17, art::minus_icon,
                   {ActionId::lower_setting, setting}, dial_purple, 0, dial.name);
  draw_icon_button(ctx, centre + Vec2{54, 0}, 17, art::plus_icon,
                   {ActionId::raise_setting, setting}, dial_purple, 0, dial.name);
  canvas.text(dial.name, centre - Vec2{0, 33}, {14, faint_ink, Align::centre});
  canvas.text(fmt::format(fmt::runtime(dial.format), dial.value), centre,
              {18, palette::plum, Align::centre});
}

}  // namespace

void draw_tune_chooser(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const UiState& ui = ctx.ui;
  const Box page = draw_dialog(ctx, "Choose a tune", {690, 530});
  const auto at = [&page](double x, double y) { return page.low + Vec2{x, y}; };
  const double width = page.size().x;

  draw_tune_list(ctx, {at(-3, -3), at(width + 3, 243)});
  draw_pager(ctx, at(width - 84, -30));
  canvas.text(shortened(canvas, ui.platform.tunes().advice(), 13, width), at(width / 2, 256),
              {13, faint_ink, Align::centre});
  draw_text_field(ctx, {at(0, 274), at(width - 110, 316)}, {ActionId::edit_notes}, {},
                  ui.chooser.notes, true, "or type or paste notes, such as CCGGAAG");
  draw_button(ctx, {at(width - 100, 274), at(width, 316)}, "Choose", {ActionId::confirm_tune},
              palette::gold);
  for (int setting = 0; setting < tune_setting_count; ++setting) {
    draw_dial(ctx, setting, at(width * (setting + 0.5) / 3, 370));
  }

  if (ui.complaint.empty()) {
    canvas.text("Up, Down and Enter choose   ·   Tab, Left and Right work the dials",
                at(width / 2, 420), {13, faint_ink, Align::centre});
  }
  const auto lines = wrapped(canvas, plain_line(ui.complaint, 400), 15, width);
  for (int i = 0; i < 2 && i < std::ssize(lines); ++i) {
    canvas.text(lines[i], at(width / 2, 410 + 19 * i), {15, palette::berry, Align::centre});
  }
}

}  // namespace lullaby::client::ui
