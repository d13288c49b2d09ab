#include "shared/room/room_state.hpp"

namespace lullaby {

void RoomState::forget_the_past() {
  std::erase_if(volleys, [&](const SharedValue<Volley>& volley) {
    return volley->launch.tick < hushed || volley->balls.back().strikes + afterglow < tick;
  });
  std::erase_if(strikes, [&](const Strike& strike) { return strike.tick + afterglow < tick; });
  std::erase_if(bursts, [&](const Burst& burst) { return burst.tick + burst_lasts < tick; });
}

}  // namespace lullaby
