#include "shared/garden/bed.hpp"

#include <algorithm>
#include <array>

namespace lullaby {

std::vector<Bed> plant_beds(std::span<const int> pitches) {
  constexpr double centre_x = 68;
  constexpr double widest_garden = 46;
  constexpr double widest_spacing = 13;
  // Neighbours too close to stand side by side take turns at these heights.
  constexpr std::array<double, 3> tiers{8, 19, 13.5};

  const auto count = static_cast<double>(pitches.size());
  const double spacing = std::min(widest_spacing, widest_garden / count);
  const double radius = std::min(3.2, 0.65 + 0.45 * spacing);
  const bool crowded = spacing < 8;

  std::vector<Bed> beds;
  for (const int pitch : pitches) {
    const auto place = static_cast<double>(beds.size());
    const double from_centre = place - (count - 1) / 2;
    const double rise = from_centre / count;  // Higher notes stand taller.
    const double height = crowded ? tiers[beds.size() % tiers.size()] + 3 * rise +
                                        0.9 * std::sin(place * 2.4)  // Unevenly, as in nature.
                                  : 14 + 10 * rise;
    beds.push_back({pitch, centre_x + from_centre * spacing, radius, millimetres(height)});
  }
  return beds;
}

}  // namespace lullaby
