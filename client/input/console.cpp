#include "client/input/console.hpp"

#include <algorithm>

namespace lullaby {

std::optional<int> Console::marked_flower(int mark) const {
  const int flower = std::max(0, std::min(first_mark, flower_count() - mark_count)) + mark;
  return flower < flower_count() ? std::optional{flower} : std::nullopt;
}

const Hotspot* Console::hotspot_under_pointer() const {
  const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(), [this](const Hotspot& spot) {
    return spot.area.contains(pointer);
  });
  return found == hotspots.rend() ? nullptr : &*found;
}

}  // namespace lullaby
