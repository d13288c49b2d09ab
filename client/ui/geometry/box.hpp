#pragma once

#include "shared/base/vec2.hpp"

namespace lullaby::client::ui {

struct Box {
  Vec2 low;
  Vec2 high;

  friend constexpr bool operator==(const Box&, const Box&) = default;
  [[nodiscard]] constexpr Vec2 size() const { return high - low; }
  [[nodiscard]] constexpr Vec2 centre() const { return (low + high) / 2; }
  [[nodiscard]] constexpr Box grown(double by) const {
    return {low - Vec2{by, by}, high + Vec2{by, by}};
  }
  [[nodiscard]] constexpr bool contains(Vec2 p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  [[nodiscard]] constexpr bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
};

[[nodiscard]] constexpr Box box_at(Vec2 low, Vec2 size) { return {low, low + size}; }
[[nodiscard]] constexpr Box box_around(Vec2 centre, Vec2 size) {
  return box_at(centre - size / 2, size);
}

}  // namespace lullaby::client::ui
