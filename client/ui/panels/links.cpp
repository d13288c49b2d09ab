#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

void draw_links(const DrawContext& ctx) {
  constexpr std::array headings{"To play along", "To watch and listen"};
  Canvas& canvas = ctx.canvas;
  const Box page = draw_dialog(ctx, "Invite someone", {560, 320});
  for (int i = 0; i < 2 && ctx.ui.invitation; ++i) {
    const Vec2 corner = page.low + Vec2{0, 98.0 * i};
    const Box link = box_at(corner + Vec2{0, 28}, {page.size().x - 96, 56});
    canvas.text(headings.at(i), corner + Vec2{2, 12}, {18, palette::berry});
    canvas.fill(rounded(link, 10), white);
    // The key has a line of its own, for whoever must type it.
    const std::string& text = (i == 0 ? ctx.ui.invitation->play : ctx.ui.invitation->watch).url;
    ctx.read_out(link, text);
    const std::size_t key = std::min(text.find('#'), text.size());
    canvas.text(shortened(canvas, text.substr(0, key), 17, link.size().x - 12),
                link.low + Vec2{12, 17}, {17, palette::plum});
    canvas.text(text.substr(key), link.low + Vec2{12, 39}, {17, palette::plum});
    draw_button(ctx, {{link.high.x + 10, link.low.y}, {page.high.x, link.high.y}}, "Copy",
                {ActionId::copy_link, i}, palette::gold, headings.at(i));
  }
  canvas.text("On the other computer, run:  lullaby LINK", {page.centre().x, page.high.y - 16},
              {15, faint_ink, Align::centre});
}

}  // namespace lullaby::client::ui
