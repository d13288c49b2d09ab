#include "client/ui/garden/garden_view.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/art/backdrop.hpp"
#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/garden/parts.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {

namespace {

// The hopper peeps over its sign.
void draw_way_to_meadow(const DrawContext& ctx) {
  const Placement hopper{{7.6, 4.5}, 1.3, 0.08 * std::sin(ctx.idle_time * 1.3)};
  for (const double side : {-1, 1}) {
    ctx.canvas.draw(art::hopper_ear,
                    {hopper({side * 0.36, 0.76}), hopper.size, 3 * hopper.angle - side * 0.2});
  }
  ctx.canvas.draw(art::hopper_body, hopper);
  for (const double side : {-1, 1}) {
    ctx.canvas.draw(art::hopper_eye, {hopper({side * 0.36, 0.28}), hopper.size});
  }
  draw_sign(ctx, "Meadow", {7.6, -2}, 6.4);
}

}  // namespace

void GardenView::draw(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const Look look = ctx.ui.look;
  canvas.look_through(ctx.ui.layout.garden);
  if (look == Look::outlines) {
    canvas.wash(canvas.lens().visible, palette::night, palette::night);
  } else {
    draw_backdrop(ctx);
    draw_night_life(ctx);
    draw_way_to_meadow(ctx);
    draw_arcs(ctx);
    draw_trails(ctx);
    draw_flowers(ctx);
    draw_balls(ctx);
    if (ctx.picture.presence != Presence::connecting) draw_cannon(ctx);
    confetti_.draw(ctx);
  }
  if (look == Look::both) {
    canvas.wash(canvas.lens().visible, palette::night.faded(0.4), palette::night.faded(0.4));
  }
  if (look != Look::sprites) draw_outlines(ctx);
  draw_garden_labels(ctx);
  // An open panel keeps the last figures, and the player's own before anyone else's.
  const auto own = [&](const std::optional<ShotPicture>& shot) {
    return shot && shot->shooter == ctx.picture.own_seat;
  };
  const std::optional<ShotPicture>& latest = ctx.picture.shot;
  if (ctx.ui.panel != Panel::aim || own(latest) || (latest && !own(shot_))) shot_ = latest;
  draw_aiming(ctx, shot_);
}

// While the window's edge is being dragged, the old painting is stretched to fit.
void GardenView::draw_backdrop(const DrawContext& ctx) {
  const ScreenLayout& layout = ctx.ui.layout;
  if (layout.pixels != last_window_ && last_window_ != Vec2{}) resized_at_ = ctx.ui.now;
  last_window_ = layout.pixels;
  if (!backdrop_ || (layout.pixels != backdrop_window_ && ctx.ui.now - resized_at_ > 150ms)) {
    paint_backdrop(ctx.canvas.surface(), layout);
  }
  ctx.canvas.cover(layout.garden.visible, *backdrop_, backdrop_texels_);
}

void GardenView::paint_backdrop(Surface& surface, const ScreenLayout& layout) {
  const Box view = layout.garden.visible;
  const double shrink =
      std::min(1.0, surface.max_texture_side() / std::max(layout.pixels.x, layout.pixels.y));
  const int width = std::max(1, static_cast<int>(layout.pixels.x * shrink));
  const int height = std::max(1, static_cast<int>(layout.pixels.y * shrink));
  const double scale = layout.garden.scale * shrink;
  Pen pen{width, height, {view.low * -scale, scale}};
  art::paint_night_sky(pen, view);
  art::paint_hills(pen, view);
  art::paint_lawn(pen, view);
  art::paint_old_tree(pen);
  art::paint_ledge(pen, view);
  art::paint_wild_flowers(pen, view);

  backdrop_ = surface.make_texture(width, height);
  backdrop_texels_ = {static_cast<double>(width), static_cast<double>(height)};
  pen.copy_to(*backdrop_, 0, 0);
  backdrop_window_ = layout.pixels;
}

}  // namespace lullaby::client::ui
