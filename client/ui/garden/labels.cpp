#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/garden/parts.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

namespace {

std::string note_name(int pitch) {
  constexpr std::array names{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"};
  return fmt::format("{}{}", names.at(static_cast<unsigned>(pitch) % 12), pitch / 12 - 1);
}

// A plant label, with the two digits that move its flower.
void draw_key_stake(Canvas& canvas, int mark, double x) {
  canvas.stroke({{x, -1}, {x, 0}}, 0.25, rgb(0xb98a58));
  canvas.fill(rounded(box_around({x, 1}, {1.9, 2.7}), 0.45), rgb(0xf3dcae));
  for (const int down : {0, 1}) {
    const double y = 1.6 - 1.2 * down;
    canvas.draw(art::arrow_icon, {{x + 0.4, y}, 0.42, radians(90 + 180 * down)}, rgb(0xa8683c));
    canvas.text(std::to_string(2 * mark + down + 1), {x - 0.4, y},
                {1.05, palette::cocoa, Align::centre});
  }
}

void draw_mover(const DrawContext& ctx, Seat seat, Vec2 above) {
  const auto& players = ctx.picture.players;
  const auto player = std::ranges::find(players, seat, &PlayerPicture::seat);
  if (player == players.end() || players.size() + ctx.picture.spectators < 2) return;
  draw_tag(ctx, player->name, panel_point(ctx, above) - Vec2{0, 16}, palette::of_seat(seat));
}

std::string_view cannon_news(const CannonPicture& cannon) {
  if (cannon.wrecked) return "Oops! Mending it…";
  return cannon.reloading ? "Reloading…" : "";
}

}  // namespace

void draw_garden_labels(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const UiState& ui = ctx.ui;
  const auto& flowers = ctx.picture.flowers;

  canvas.look_through(ui.layout.garden);
  for (int mark = 0; mark < mark_count && ui.is_player() && !ui.layout.touch; ++mark) {
    if (const auto flower = ui.marked_flower(mark)) {
      draw_key_stake(canvas, mark, flowers[*flower].centre.x + (flowers.size() < 5 ? 2.2 : 0));
    }
  }
  for (const FlowerPicture& flower : flowers) {
    canvas.text(note_name(flower.pitch), {flower.centre.x, -1.9},
                {flowers.size() > 16 ? 0.85 : 1.2, palette::of_pitch(flower.pitch), Align::centre});
  }

  canvas.look_through(ui.layout.panels);
  for (const FlowerPicture& flower : flowers) {
    draw_mover(ctx, flower.mover, flower.centre + Vec2{0, flower.radius * 1.45});
  }
  const CannonPicture& cannon = ctx.picture.cannon;
  const Vec2 base = cannon.poses[base_part].position;
  if (ui.is_player()) {
    ctx.offer_as(Hotspot::Kind::button, box_around(panel_point(ctx, base), {60, 60}),
                 {ActionId::fire})
        .passes_through = true;
  }
  draw_mover(ctx, cannon.driver, base - Vec2{0, 5});
  if (const std::string_view news = cannon_news(cannon); !news.empty()) {
    draw_tag(ctx, news, panel_point(ctx, base + Vec2{0, cannon.wrecked ? 11 : 8.6}), palette::cream,
             17);
  }
}

}  // namespace lullaby::client::ui
