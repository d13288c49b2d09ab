#include "client/window/garden/garden_view.hpp"

#include <algorithm>

#include "client/window/art/backdrop.hpp"
#include "client/window/art/palette.hpp"
#include "client/window/art/sprites.hpp"
#include "client/window/garden/parts.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

void GardenView::draw(const Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Look look = frame.console.look;
  canvas.look_through(frame.console.layout.garden);
  if (look == Look::outlines) {
    canvas.wash(canvas.lens().visible, palette::night, palette::night);
  } else {
    draw_backdrop(frame);
    draw_night_life(frame);
    canvas.draw(art::hopper_ghost, {{36.6, 5.9}, 1.15, 0.15}, rgb(0xeee6f4));
    for (const double x : {36.2, 36.95})
      canvas.draw(art::hopper_eye, {{x, 6.3 + 0.15 * (x - 36.6)}, 1.1});
    draw_sign(frame, "Meadow", {37, -1}, 7);
    draw_arcs(frame);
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
  draw_aiming(frame);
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

  backdrop_.create(width, height);
  pen.copy_to(backdrop_, 0, 0);
  backdrop_window_ = layout.pixels;
}

}  // namespace lullaby
