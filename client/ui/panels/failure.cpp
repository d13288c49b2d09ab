#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

void draw_failure(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const Box card = box_around(canvas.lens().visible.centre(), {520, 220});
  ctx.obscure(canvas.lens().visible);
  canvas.fill(rounded(card, 20), palette::cream);
  ctx.read_out(card, ctx.picture.failure);
  Vec2 at{card.centre().x, card.low.y + 20};
  for (const std::string& line : wrapped(canvas, ctx.picture.failure, 18, 470)) {
    canvas.text(line, {at.x, at.y += 24}, {18, palette::plum, Align::centre});
  }
  draw_button(ctx, box_around({at.x, card.high.y - 44}, {160, 44}), "Try again",
              {ActionId::try_again}, palette::gold);
}

}  // namespace lullaby::client::ui
