#include "server/core/room/gunner.hpp"

#include <algorithm>

namespace lullaby::server {
namespace {

constexpr Ticks follow_through{24};  // Long enough to see the angle that the ball left at.

bool is_waiting(const Shot& shot) { return !shot.launched; }

}  // namespace

bool Gunner::has_shots_waiting() const {
  return std::ranges::any_of(state_.shots, is_waiting) ||
         state_.things.cannon.elevation_goal != resting_elevation;
}

void Gunner::queue(Seat seat, Aim aim) {
  std::erase_if(state_.shots, [&](const Shot& shot) { return shot.shooter == seat; });
  state_.shots.push_back({seat, aim});
}

void Gunner::record(const Landing& landing, Tick now) {
  Shot& shot = *std::ranges::find(state_.shots, landing.shooter, &Shot::shooter);
  shot.ended = now;
  shot.measured = landing.measured;
}

void Gunner::work(Tick now) {
  Cannon& cannon = state_.things.cannon;
  if (!cannon.standing()) std::erase_if(state_.shots, is_waiting);
  if (now < hold_barrel_until_) return;

  const auto next = std::ranges::find_if(state_.shots, is_waiting);
  if (next == state_.shots.end()) {
    cannon.elevation_goal = resting_elevation;
    return;
  }
  cannon.elevation_goal = static_cast<Centidegrees>(std::lround(next->aim.degrees * 100));
  if (cannon.elevation != cannon.elevation_goal) return;
  next->launched = now;
  next->origin = cannon.muzzle();
  physics_.launch(next->shooter, flight_of(next->aim, next->origin));
  hold_barrel_until_ = now + follow_through;
}

}  // namespace lullaby::server
