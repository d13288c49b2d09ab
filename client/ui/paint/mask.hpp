#pragma once

#include <cstddef>
#include <vector>

#include "client/ui/paint/path.hpp"

namespace lullaby::client::ui {

// How much of each pixel a shape covers, from 0 to 1. This is all the anti-aliasing that art needs.
class Mask {
 public:
  // Paths are in pixels. Whatever lies outside the page, which starts at (0, 0), is left out.
  [[nodiscard]] static Mask inside(const Path& path, Vec2 page);
  [[nodiscard]] static Mask along(const Path& path, double first_width, double last_width,
                                  Vec2 page);

  void keep_within(const Mask& other);
  [[nodiscard]] float at(int x, int y) const { return cover_[index(x, y)]; }
  [[nodiscard]] const float* row(int y) const { return &cover_[index(left, y)]; }

  int left;
  int top;
  int right;  // One past the last column, as bottom is one past the last row.
  int bottom;

 private:
  Mask(Box bounds, Vec2 page);

  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y - top) * (right - left + 2) + (x - left);
  }
  void add_edge(Vec2 from, Vec2 to);
  void add_capsule(Vec2 from, Vec2 to, double radius);

  std::vector<float> cover_;  // Rows have two spare columns, for edges at the far right.
};

}  // namespace lullaby::client::ui
