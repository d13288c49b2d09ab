#include <fmt/format.h>

#include <string>

#include "client/window/art/palette.hpp"
#include "client/window/art/sprites.hpp"
#include "client/window/panels/panels.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

namespace {

std::string clock_text(Seconds time) {
  const auto seconds = static_cast<int>(time.count());
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

void draw_transport(const Frame& frame, const Transport& transport) {
  Canvas& canvas = frame.canvas;
  const Vec2 corner = canvas.lens().visible.high;
  const Box box{{14, corner.y - 56}, {corner.x - 14, corner.y - 10}};
  const double y = box.centre().y;
  canvas.fill(rounded(box, 23), mix(dusk_glass, palette::night, 0.5));
  draw_icon_button(frame, {box.low.x + 24, y}, 19,
                   transport.paused() ? art::arrow_icon : art::pause_icon, {Action::toggle_pause},
                   palette::berry);

  const Vec2 start{box.low.x + 64, y};
  const Vec2 end{box.high.x - 136, y};
  const Vec2 now =
      lerp(start, end, transport.length() > 0s ? transport.position() / transport.length() : 0);
  frame.offer({{start.x, box.low.y}, {end.x, box.high.y}}, {Action::scrub});
  canvas.stroke({start, end}, 5, palette::cream.faded(0.25));
  canvas.stroke({start, now}, 5, palette::gold);
  canvas.draw(art::little_star, {now, 13}, palette::cream);
  canvas.text(clock_text(transport.position()) + " / " + clock_text(transport.length()),
              {box.high.x - 68, y}, {16, palette::cream, Align::centre});
}

}  // namespace lullaby
