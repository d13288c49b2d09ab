#include "client/ui/state/ui_state.hpp"

#include <algorithm>

namespace lullaby::client::ui {

std::optional<int> UiState::marked_flower(int mark) const {
  const int flower = std::max(0, std::min(first_mark, flower_count() - mark_count)) + mark;
  return flower < flower_count() ? std::optional{flower} : std::nullopt;
}

const Hotspot* UiState::hotspot_under_pointer() const {
  const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(), [this](const Hotspot& spot) {
    return spot.area.contains(pointer);
  });
  return found == hotspots.rend() ? nullptr : &*found;
}

bool UiState::may(For who) const {
  if (who == For::anyone) return true;
  return source.playback() != nullptr ? who == For::recording : who == For::player && is_player();
}

}  // namespace lullaby::client::ui
