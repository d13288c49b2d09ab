#pragma once

#include <span>
#include <vector>

#include "shared/base/millimetres.hpp"

namespace lullaby {

inline constexpr Millimetres min_flower_height = 5'000;
inline constexpr Millimetres max_flower_height = 25'000;

// Where one pitch's sunflower grows.
struct Bed {
  int pitch = 0;
  double x = 0;
  double radius = 0;
  Millimetres planted_height = 0;
};

// One bed for each pitch, in the same order from the left.
[[nodiscard]] std::vector<Bed> plant_beds(std::span<const int> pitches);

}  // namespace lullaby
