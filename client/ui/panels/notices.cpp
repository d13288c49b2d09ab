#include <algorithm>
#include <string>
#include <vector>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

void draw_notices(const DrawContext& ctx) {
  constexpr double size = 17;
  constexpr double line_height = 24;
  Canvas& canvas = ctx.canvas;
  const double middle = canvas.lens().visible.centre().x;
  double top = 146;
  for (const Notice& notice : ctx.ui.notices.shown()) {
    const double opacity = ease((notice.until - ctx.ui.now) / Seconds{0.4});
    const std::vector<std::string> lines =
        wrapped(canvas, notice.text, size, least_panel_room.x - 80);
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, size));
    const Box box = box_at({middle - width / 2 - 18, top},
                           {width + 36, line_height * static_cast<double>(lines.size()) + 12});
    ctx.read_out(box, notice.text);
    canvas.fill(rounded(box, 17), mix(dusk_glass, palette::night, 0.6).faded(opacity));
    for (const std::string& line : lines) {
      top += line_height;
      canvas.text(line, {middle, top - 6}, {size, palette::cream.faded(opacity), Align::centre});
    }
    top += 18;
  }
}

}  // namespace lullaby::client::ui
