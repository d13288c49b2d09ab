#include <fmt/format.h>

#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

namespace {

std::string clock_text(Seconds time) {
  const auto seconds = static_cast<int>(time.count());
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

void draw_playback(const DrawContext& ctx, const Playback& playback) {
  Canvas& canvas = ctx.canvas;
  const Vec2 corner = canvas.lens().visible.high;
  const Box box{{14, corner.y - 56}, {corner.x - 14, corner.y - 10}};
  const double y = box.centre().y;
  canvas.fill(rounded(box, 23), mix(dusk_glass, palette::night, 0.5));
  draw_icon_button(ctx, {box.low.x + 24, y}, 19,
                   playback.paused() ? art::arrow_icon : art::pause_icon, {ActionId::toggle_pause},
                   palette::berry);

  const Vec2 start{box.low.x + 64, y};
  const Vec2 end{box.high.x - 136, y};
  const Vec2 now =
      lerp(start, end, playback.length() > 0s ? playback.position() / playback.length() : 0);
  ctx.offer_as(Hotspot::Kind::slider, {{start.x, box.low.y}, {end.x, box.high.y}},
               {ActionId::scrub});
  canvas.stroke({start, end}, 5, palette::cream.faded(0.25));
  canvas.stroke({start, now}, 5, palette::gold);
  canvas.draw(art::little_star, {now, 13}, palette::cream);
  canvas.text(clock_text(playback.position()) + " / " + clock_text(playback.length()),
              {box.high.x - 68, y}, {16, palette::cream, Align::centre});
}

}  // namespace lullaby::client::ui
