#include "client/ui/garden/backdrop_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/ui/art/backdrop.hpp"

namespace lullaby::client::ui {
namespace {

constexpr double most_pixels_at_once = 1'000'000;
constexpr double draft_pixels = 350'000;
constexpr int band_pixels = 40'000;

}  // namespace

void BackdropView::draw(Canvas& canvas, LocalTime now) {
  const Subject subject{canvas.lens().visible, canvas.lens().scale};
  if (std::exchange(wanted_, subject) != subject) wanted_since_ = now;
  if (wanted_ != painted_) {
    // While the window's edge is being dragged, the old painting is stretched to fit.
    const bool similar = shown_.texture && length(wanted_.view.size() - painted_.view.size()) < 20;
    if (!similar || now - wanted_since_ > 150ms) begin(canvas.surface());
  } else if (sharp_.texture) {
    paint_rows(sharp_, 1 + band_pixels / sharp_.width);
    if (sharp_.rows_done == sharp_.height) shown_ = std::exchange(sharp_, {});
  }
  canvas.cover(subject.view, *shown_.texture,
               {static_cast<double>(shown_.width), static_cast<double>(shown_.height)});
}

void BackdropView::begin(Surface& surface) {
  painted_ = wanted_;
  const Vec2 pixels = painted_.view.size() * painted_.scale;
  const double sharpest = std::min(1.0, surface.max_texture_side() / std::max(pixels.x, pixels.y));
  const double area = pixels.x * pixels.y;
  const bool drafted = area > most_pixels_at_once;
  sharp_ = drafted ? blank(surface, sharpest) : Painting{};
  shown_ = blank(surface, drafted ? std::min(sharpest, std::sqrt(draft_pixels / area)) : sharpest);
  paint_rows(shown_, shown_.height);
}

BackdropView::Painting BackdropView::blank(Surface& surface, double shrink) const {
  const Vec2 size = painted_.view.size() * (painted_.scale * shrink);
  const int width = std::max(1, static_cast<int>(std::lround(size.x)));
  const int height = std::max(1, static_cast<int>(std::lround(size.y)));
  return {surface.make_texture(width, height), width, height};
}

void BackdropView::paint_rows(Painting& painting, int rows) const {
  const Box view = painted_.view;
  const double scale = painting.width / view.size().x;
  rows = std::min(rows, painting.height - painting.rows_done);
  Pen pen{painting.width, rows, {view.low * -scale - Vec2{0, 1} * painting.rows_done, scale}};
  art::paint_backdrop(pen, view);
  pen.copy_to(*painting.texture, 0, painting.rows_done);
  painting.rows_done += rows;
}

}  // namespace lullaby::client::ui
