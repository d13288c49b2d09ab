#include "shared/room/objections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/base/overloaded.hpp"

namespace lullaby {

bool is_shooting(const RoomState& state, Seat seat) {
  return std::ranges::any_of(state.shots,
                             [&](const Shot& shot) { return shot.shooter == seat && !shot.ended; });
}

std::optional<std::string> objection(const RoomState& state, Tick now, Seat seat,
                                     const Intent& intent) {
  using Objection = std::optional<std::string>;
  const auto to_flower = [&](int flower) -> Objection {
    if (flower < std::ssize(state.things.flowers)) return {};
    return fmt::format("there is no flower {}", flower);
  };
  const auto to_firing = [&](bool busy, const char* because) -> Objection {
    if (!state.things.cannon.standing()) return "the cannon is being rebuilt";
    return busy ? Objection{because} : Objection{};
  };
  const auto in_the_air = [&](const Burst& burst) { return burst.tick + burst_lasts >= now; };

  return std::visit(
      Overloaded{
          [&](const MoveFlower& move) { return to_flower(move.flower); },
          [&](const ReleaseFlower& let) { return to_flower(let.flower); },
          [&](const Fire&) {
            return to_firing(reloading(state), "reloading: four performances are under way");
          },
          [&](const Shoot&) {
            return to_firing(is_shooting(state, seat), "your last shot is still in the air");
          },
          [&](const ThrowConfetti&) {
            const std::size_t bursts = std::ranges::count_if(state.bursts, in_the_air);
            return to_firing(bursts >= max_bursts, "the air is full of confetti");
          },
          [](const DriveCannon&) { return Objection{}; },
          [](const StopCannon&) { return Objection{}; },
          [](const StopMusic&) { return Objection{}; },
          [](const ChooseTune&) { return Objection{}; },
          [](const Poke&) { return Objection{}; },
          [](const Swing&) { return Objection{}; },
      },
      intent);
}

}  // namespace lullaby
