#include <algorithm>
#include <array>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {
namespace {

constexpr double aim_row_height = 84;

void draw_marker_switch(const DrawContext& ctx, Box box) {
  Canvas& canvas = ctx.canvas;
  const Vec2 centre = box.centre();
  ctx.offer(box, {ActionId::toggle_marker}, ctx.ui.range_marker ? "on" : "off");
  canvas.text("Marker", {centre.x, box.low.y - 11}, {13, faint_ink, Align::centre});
  canvas.stroke(rounded(box_around(centre, {24, 24}), 6), 2, faint_ink);
  if (ctx.ui.range_marker) {
    canvas.stroke({centre + Vec2{-6, 0}, centre + Vec2{-1, 6}, centre + Vec2{7, -6}}, 3,
                  palette::berry);
  }
}

}  // namespace

// It lies over the ledge's wall, where it hides no flight, unless a soft keyboard would hide it.
Box aim_form_area(const UiState& ui) {
  const ScreenLayout& layout = ui.layout;
  const double below = !ui.complaint.empty() ? 36 : layout.touch ? 0 : 20;
  const Vec2 size{std::min(layout.room().x - 8, 450.0), aim_row_height + below};
  if (layout.upright()) return box_at({(layout.room().x - size.x) / 2, 6}, size);
  return box_at({8, layout.touch ? 6 : layout.floor - size.y - 8}, size);
}

void draw_aim_form(const DrawContext& ctx) {
  constexpr std::array labels{"Angle, degrees", "Speed, m/s"};
  constexpr std::array short_labels{"Angle °", "Speed m/s"};
  Canvas& canvas = ctx.canvas;
  const UiState& ui = ctx.ui;
  const bool locked = ctx.picture.aiming_locked;
  const Box card = aim_form_area(ui);
  const bool roomy = card.size().x >= 440;
  draw_card(ctx, card);

  Box row{card.low + Vec2{roomy ? 16.0 : 11.0, 28},
          {card.high.x - 4, card.low.y + 28 + least_target}};
  const Box close = take_right(row, least_target);
  const Box marker = take_right(row, least_target + (roomy ? 8 : 0), 2);
  const Box shoot = take_right(row, roomy ? 78 : 60, 5);
  for (int i = 0; i < 2; ++i) {
    const Box box = column_of(row, i, 2, 5);
    canvas.text((roomy ? labels : short_labels).at(i), box.low + Vec2{2, -11}, {13, faint_ink});
    draw_text_field(ctx, box, {ActionId::focus_aim_field, i}, labels.at(i),
                    ui.aim_form.fields.at(i), !locked && ui.aim_form.focus == i);
    if (locked) canvas.fill(rounded(box, 10), card_shade.faded(0.7));
  }
  // It stays a button while the ball flies, so that it keeps a page's focus.
  draw_button(ctx, shoot, locked ? "Flying" : "Shoot", {ActionId::shoot},
              locked ? card_shade : palette::gold);
  draw_marker_switch(ctx, marker);
  draw_close_button(ctx, close.centre());

  const Box below{card.low + Vec2{14, aim_row_height - 10}, card.high - Vec2{14, 8}};
  if (!ui.complaint.empty()) {
    draw_paragraph(ctx, below, ui.complaint, {14, palette::berry, Align::centre});
  } else if (!ui.layout.touch) {
    canvas.text("Tab: next   Enter: shoot   R: marker", below.centre(),
                {13, faint_ink, Align::centre});
  }
}

}  // namespace lullaby::client::ui
