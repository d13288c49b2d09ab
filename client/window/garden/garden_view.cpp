#include "client/window/garden/garden_view.hpp"

#include <algorithm>
#include <cmath>

#include "client/window/art/backdrop.hpp"
#include "client/window/art/palette.hpp"
#include "client/window/art/sprites.hpp"
#include "client/window/garden/parts.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

namespace {

// The hopper peeps over its sign.
void draw_way_to_meadow(const Frame& frame) {
  const Placement hopper{{7.6, 4.5}, 1.3, 0.08 * std::sin(frame.idle_time * 1.3)};
  for (const double side : {-1, 1}) {
    frame.canvas.draw(art::hopper_ear,
                      {hopper({side * 0.36, 0.76}), hopper.size, 3 * hopper.angle - side * 0.2});
  }
  frame.canvas.draw(art::hopper_body, hopper);
  for (const double side : {-1, 1}) {
    frame.canvas.draw(art::hopper_eye, {hopper({side * 0.36, 0.28}), hopper.size});
  }
  draw_sign(frame, "Meadow", {7.6, -2}, 6.4);
}

}  // namespace

void GardenView::draw(const Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Look look = frame.console.look;
  canvas.look_through(frame.console.layout.garden);
  if (look == Look::outlines) {
    canvas.wash(canvas.lens().visible, palette::night, palette::night);
  } else {
    draw_backdrop(frame);
    draw_night_life(frame);
    draw_way_to_meadow(frame);
    draw_arcs(frame);
    draw_trails(frame);
    draw_flowers(frame);
    draw_balls(frame);
    if (frame.picture.presence != Presence::connecting) draw_cannon(frame);
    confetti_.draw(frame);
  }
  if (look == Look::both) {
    canvas.wash(canvas.lens().visible, palette::night.faded(0.4), palette::night.faded(0.4));
  }
  if (look != Look::sprites) draw_outlines(frame);
  draw_garden_labels(frame);
  // An open panel keeps the last figures, and the player's own before anyone else's.
  const auto own = [&](const std::optional<ShotPicture>& shot) {
    return shot && shot->shooter == frame.picture.own_seat;
  };
  const std::optional<ShotPicture>& latest = frame.picture.shot;
  if (frame.console.panel != Panel::aim || own(latest) || (latest && !own(shot_))) shot_ = latest;
  draw_aiming(frame, shot_);
}

// While the window's edge is being dragged, the old painting is stretched to fit.
void GardenView::draw_backdrop(const Frame& frame) {
  const ScreenLayout& layout = frame.console.layout;
  if (layout.pixels != last_window_ && last_window_ != Vec2{}) resized_at_ = frame.console.now;
  last_window_ = layout.pixels;
  if (layout.pixels != backdrop_window_ && frame.console.now - resized_at_ > 150ms) {
    paint_backdrop(layout);
  }
  frame.canvas.cover_window(backdrop_, layout.garden.visible);
}

void GardenView::paint_backdrop(const ScreenLayout& layout) {
  const Box view = layout.garden.visible;
  const double shrink =
      std::min(1.0, sf::Texture::getMaximumSize() / std::max(layout.pixels.x, layout.pixels.y));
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

  backdrop_.create(width, height);
  pen.copy_to(backdrop_, 0, 0);
  backdrop_window_ = layout.pixels;
}

}  // namespace lullaby
