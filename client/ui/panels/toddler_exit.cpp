#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/input/toddler_controls.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {
namespace {

constexpr Seconds hint_stays = 6s;

}  // namespace

bool toddler_hint_shows(const UiState& ui) {
  return ui.toddler_since && ui.now - *ui.toddler_since < hint_stays;
}

// The mark is too dull to tempt anyone, until it is held and its ring closes.
void draw_toddler_exit(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const UiState& ui = ctx.ui;
  const Vec2 centre = toddler_exit.centre();
  ctx.offer_as(Hotspot::Kind::slider, toddler_exit, {ActionId::leave_toddler_mode});
  canvas.stroke(circle(centre, 11), 2.5, dusk_glass.faded(toddler_hint_shows(ui) ? 1 : 0.35));
  if (ui.leaving > 0.1) {
    // Wider than the finger that holds it.
    canvas.draw(art::disc, {centre, 38}, dusk_glass);
    canvas.stroke(arc(centre, 31, -90, 360 * std::min(ui.leaving, 1.0) - 90), 7, palette::cream);
  }
  if (!toddler_hint_shows(ui)) return;
  const Box box = box_at({82, 14}, {std::min(ui.layout.room().x - 92, 270.0), 52});
  canvas.fill(rounded(box, 16), mix(dusk_glass, palette::night, 0.5));
  draw_paragraph(ctx, box.grown(-6),
                 fmt::format("To leave, hold this ring with one finger for {} seconds.",
                             toddler_exit_hold.count()),
                 {15, palette::cream, Align::centre});
}

}  // namespace lullaby::client::ui
