#include <array>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

// It lies over the ledge's wall, where it hides no flight.
void draw_aim_form(const DrawContext& ctx) {
  constexpr std::array labels{"Angle, degrees", "Speed, m/s"};
  Canvas& canvas = ctx.canvas;
  const UiState& ui = ctx.ui;
  const bool locked = ctx.picture.aiming_locked;
  const Box card = box_at({10, canvas.lens().visible.high.y - 134}, {384, 126});
  const auto at = [&card](double x, double y) { return card.low + Vec2{x, y}; };
  draw_card(ctx, card);

  for (int i = 0; i < 2; ++i) {
    const Box box = box_at(at(20 + 122 * i, 38), {112, 38});
    canvas.text(labels.at(i), box.low + Vec2{2, -13}, {14, faint_ink});
    draw_text_field(ctx, box, {ActionId::focus_aim_field, i}, labels.at(i),
                    ui.aim_form.fields.at(i), !locked && ui.aim_form.focus == i);
    if (locked) canvas.fill(rounded(box, 10), card_shade.faded(0.7));
  }
  draw_button(ctx, box_at(at(264, 38), {100, 38}), locked ? "In flight" : "Shoot",
              {locked ? ActionId::none : ActionId::shoot}, locked ? card_shade : palette::gold);

  if (!ui.complaint.empty()) {
    ctx.read_out(box_around(at(192, 98), {360, 20}), ui.complaint);
    canvas.text(ui.complaint, at(192, 98), {14, palette::berry, Align::centre});
    return;
  }
  ctx.offer({at(16, 82), at(170, 116)}, {ActionId::toggle_marker});
  const Box tick_box = box_around(at(31, 98), {18, 18});
  canvas.stroke(rounded(tick_box, 5), 2, faint_ink);
  if (ui.range_marker) canvas.stroke({at(26, 98), at(30, 103), at(37, 93)}, 2.6, palette::berry);
  canvas.text("Range marker (R)", at(48, 98), {14, palette::plum});
  canvas.text("Tab: next   Enter: shoot", at(364, 98), {13, faint_ink, Align::right});
}

}  // namespace lullaby::client::ui
