#include "server/room/keepsake.hpp"

#include <algorithm>

namespace lullaby {

Keepsake keepsake_of(const RoomState& state) {
  const Cannon& cannon = state.things.cannon;
  return {state.score,
          {cannon.standing() ? cannon.x : cannon_home_x, heights_of(state.things.flowers)}};
}

RoomState opening_state(const Keepsake& keepsake) {
  const Layout& layout = keepsake.layout;
  RoomState state{.score = keepsake.score};
  state.things.cannon = cannon_at(std::clamp(layout.cannon_x, cannon_min_x, cannon_max_x));
  Flowers& flowers = state.things.flowers = plant_flowers(state.score->beds());
  if (layout.flower_heights.size() == flowers.size()) {
    for (std::size_t i = 0; i < flowers.size(); ++i) {
      flowers[i].height = flowers[i].goal =
          std::clamp(layout.flower_heights[i], min_flower_height, max_flower_height);
    }
  }
  return state;
}

}  // namespace lullaby
