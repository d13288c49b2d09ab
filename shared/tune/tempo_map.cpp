#include "shared/tune/tempo_map.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lullaby {

TempoMap::TempoMap(Seconds first_pulse, const std::vector<Change>& changes) {
  // Not stable_sort, which Clang warns about inside libstdc++ 12.
  std::vector<std::pair<double, const Change*>> in_order;
  in_order.reserve(changes.size());
  for (const Change& change : changes) in_order.emplace_back(change.position, &change);
  std::ranges::sort(in_order);

  stretches_.reserve(changes.size() + 1);
  stretches_.push_back({{0, first_pulse}, 0s});
  for (const auto& [position, change] : in_order) {
    const auto [before, began_at] = stretches_.back();
    stretches_.push_back({*change, began_at + before.pulse * (position - before.position)});
  }
}

Seconds TempoMap::time_at(double position) const {
  const auto& [change, began_at] = *std::prev(std::ranges::upper_bound(
      stretches_, position, {}, [](const Stretch& stretch) { return stretch.change.position; }));
  return began_at + change.pulse * (position - change.position);
}

}  // namespace lullaby
