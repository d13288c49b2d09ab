#include "client/ui/state/ui_state.hpp"

#include <algorithm>

namespace lullaby::client::ui {

std::optional<int> UiState::marked_flower(int mark) const {
  const int flower = std::max(0, std::min(first_mark, flower_count() - mark_count)) + mark;
  return flower < flower_count() ? std::optional{flower} : std::nullopt;
}

const Hotspot* UiState::hotspot_at(Vec2 pixel) const {
  const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(), [pixel](const Hotspot& spot) {
    return spot.kind != Hotspot::Kind::text && !spot.passes_through && spot.area.contains(pixel);
  });
  return found == hotspots.rend() ? nullptr : &*found;
}

bool UiState::may(For who) const {
  if (who == For::anyone) return true;
  return source.playback() != nullptr ? who == For::recording : who == For::player && is_player();
}

}  // namespace lullaby::client::ui
