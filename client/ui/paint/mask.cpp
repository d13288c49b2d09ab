#include "client/ui/paint/mask.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lullaby::client::ui {
namespace {

int pixel_within(double place, double least, double most) {
  return static_cast<int>(std::clamp(place, least, most));
}

}  // namespace

Mask::Mask(Box bounds, Vec2 page)
    : left{pixel_within(bounds.low.x, 0, page.x)},
      top{pixel_within(bounds.low.y, 0, page.y)},
      right{pixel_within(bounds.high.x + 1, 0, page.x)},
      bottom{pixel_within(bounds.high.y + 1, 0, page.y)},
      cover_(index(left, bottom)) {}

// Each edge notes how the cover changes as a row crosses it, and a running sum then fills the row.
Mask Mask::inside(const Path& path, Vec2 page) {
  Mask mask{bounds_of(path), page};
  for (std::size_t i = 0; i < path.size(); ++i) mask.add_edge(path[i], path[(i + 1) % path.size()]);
  for (int y = mask.top; y < mask.bottom; ++y) {
    float winding = 0;
    for (int x = mask.left; x < mask.right; ++x) {
      float& cell = mask.cover_[mask.index(x, y)];
      winding += cell;
      cell = std::min(std::abs(winding), 1.0F);
    }
  }
  return mask;
}

Mask Mask::along(const Path& path, double first_width, double last_width, Vec2 page) {
  Mask mask{bounds_of(path).grown(std::max(first_width, last_width) / 2 + 1), page};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const double t = static_cast<double>(i) / static_cast<double>(path.size());
    mask.add_capsule(path[i - 1], path[i], std::lerp(first_width, last_width, t) / 2);
  }
  return mask;
}

void Mask::keep_within(const Mask& other) {
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const bool overlaps =
          x >= other.left && x < other.right && y >= other.top && y < other.bottom;
      cover_[index(x, y)] *= overlaps ? other.at(x, y) : 0;
    }
  }
}

void Mask::add_edge(Vec2 from, Vec2 to) {
  const double direction = from.y < to.y ? 1 : -1;
  if (from.y > to.y) std::swap(from, to);
  for (int y = pixel_within(from.y, top, bottom); y < bottom && y < to.y; ++y) {
    const double enters = std::max<double>(y, from.y);
    const double leaves = std::min<double>(y + 1, to.y);
    if (leaves <= enters) continue;
    const auto x_at = [&](double height) {
      const double x = from.x + (to.x - from.x) * (height - from.y) / (to.y - from.y);
      return std::clamp<double>(x, left, right);
    };
    // Cut into pieces less than a pixel wide, each shared between two neighbouring cells.
    const double first = x_at(enters);
    const double run = x_at(leaves) - first;
    const int pieces = 1 + static_cast<int>(2 * std::abs(run));
    const double rise = direction * (leaves - enters) / pieces;
    for (int piece = 0; piece < pieces; ++piece) {
      const double x = first + run * (piece + 0.5) / pieces;
      const int column = static_cast<int>(x);
      cover_[index(column, y)] += static_cast<float>(rise * (column + 1 - x));
      cover_[index(column + 1, y)] += static_cast<float>(rise * (x - column));
    }
  }
}

void Mask::add_capsule(Vec2 from, Vec2 to, double radius) {
  const Box near = bounds_of({from, to}).grown(radius + 1);
  const Vec2 run = to - from;
  const Vec2 gauge = run / std::max(dot(run, run), 1e-9);
  const double fullest = std::min(2 * radius, 1.0);  // A hairline is faint, not a pixel wide.
  for (int y = pixel_within(near.low.y, top, bottom); y < bottom && y < near.high.y; ++y) {
    for (int x = pixel_within(near.low.x, left, right); x < right && x < near.high.x; ++x) {
      const Vec2 offset = Vec2{x + 0.5, y + 0.5} - from;
      const double distance = length(offset - run * std::clamp(dot(offset, gauge), 0.0, 1.0));
      float& cell = cover_[index(x, y)];
      cell = std::max(cell, static_cast<float>(std::min(radius + 0.5 - distance, fullest)));
    }
  }
}

}  // namespace lullaby::client::ui
