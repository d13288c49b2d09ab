#include "shared/tune/tempo_map.hpp"

#include <algorithm>
#include <iterator>

namespace lullaby {

TempoMap::TempoMap(Seconds first_pulse, std::vector<Change> changes) {
  std::ranges::stable_sort(changes, {}, &Change::position);
  stretches_.reserve(changes.size() + 1);
  stretches_.push_back({{0, first_pulse}, 0s});
  for (const Change& change : changes) {
    const auto [before, began_at] = stretches_.back();
    stretches_.push_back({change, began_at + before.pulse * (change.position - before.position)});
  }
}

Seconds TempoMap::time_at(double position) const {
  const auto& [change, began_at] = *std::prev(std::ranges::upper_bound(
      stretches_, position, {}, [](const Stretch& stretch) { return stretch.change.position; }));
  return began_at + change.pulse * (position - change.position);
}

}  // namespace lullaby
