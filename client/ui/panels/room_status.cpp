#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

namespace {

constexpr double status_margin = 14;

void draw_title(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const Picture& picture = ctx.picture;
  const double room = std::min(canvas.lens().visible.high.x - toolbar_width - 80, 520.0);
  const std::string title =
      shortened(canvas, picture.title.empty() ? "Cannon Lullaby" : picture.title, 21, room);
  const Box box =
      box_at({status_margin, 12}, {std::max(canvas.text_width(title, 21), 90.0) + 62, 44});
  ctx.read_out(box, title);
  canvas.fill(rounded(box, 22), dusk_glass);
  canvas.draw(art::little_star, {box.low + Vec2{24, 22}, 11, 0.15}, palette::gold);

  if (!picture.progress.empty()) {
    const Vec2 start{box.low.x + 44, box.high.y - 6};
    const Vec2 end{box.high.x - 18, start.y};
    canvas.stroke({start, end}, 3, palette::cream.faded(0.22));
    canvas.stroke({start, lerp(start, end, std::ranges::max(picture.progress))}, 3, palette::gold);
    for (const double progress : picture.progress) {
      canvas.draw(art::little_star, {lerp(start, end, progress), 7, progress * -12},
                  palette::cream);
    }
  }
  canvas.text(title, box.low + Vec2{44, 21}, {21, palette::cream});
}

// Returns where the next one starts.
double draw_badge(Canvas& canvas, double x, const Sprite& icon, Colour colour,
                  const std::string& text) {
  const Box box = box_at({x, 63}, {canvas.text_width(text, 14) + (text.empty() ? 26 : 39), 26});
  canvas.fill(rounded(box, 13), dusk_glass);
  canvas.draw(icon, {box.low + Vec2{text.empty() ? 13.0 : 15.0, 13}, 7.5}, colour);
  canvas.text(text, box.low + Vec2{28, 13}, {14, colour});
  return box.high.x + 5;
}

void draw_company(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const Picture& picture = ctx.picture;
  if (picture.players.size() == 1 && picture.spectators == 0 && ctx.ui.is_player() &&
      !ctx.ui.shared)
    return;

  // A crowd shares the width: names shrink, and then only colours are left.
  const double room = canvas.lens().visible.high.x - 190;
  const double each = room / std::max(1.0, static_cast<double>(picture.players.size())) - 44;
  double x = status_margin;
  for (const PlayerPicture& player : picture.players) {
    const bool own = player.seat == picture.own_seat;
    std::string name = player.name + (own ? " (you)" : "") + (player.away ? " (away)" : "");
    name = each > 40 ? shortened(canvas, name, 14, each) : own ? "you" : "";
    const double next = draw_badge(
        canvas, x, art::ball, palette::of_seat(player.seat).faded(player.away ? 0.5 : 1), name);
    x = name.empty() ? std::min(next, x + each + 43) : next;
  }
  if (picture.spectators > 0) {
    const bool among_them = !ctx.ui.is_player() && ctx.ui.source.playback() == nullptr;
    draw_badge(canvas, x + 5, art::eye_icon, palette::cream,
               fmt::format("{} watching{}", picture.spectators,
                           !among_them               ? ""
                           : picture.spectators == 1 ? " (you)"
                                                     : ", you among them"));
  }
}

}  // namespace

void draw_room_status(const DrawContext& ctx) {
  draw_title(ctx);
  draw_company(ctx);
  if (ctx.picture.presence == Presence::present || !ctx.picture.failure.empty()) return;
  const Box window = ctx.canvas.lens().visible;
  ctx.canvas.wash(window, palette::night.faded(0.35), palette::night.faded(0.35));
  draw_tag(ctx, ctx.picture.presence == Presence::connecting ? "Connecting…" : "Reconnecting…",
           window.centre(), palette::cream, 26);
}

}  // namespace lullaby::client::ui
