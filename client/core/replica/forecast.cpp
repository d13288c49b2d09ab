#include "client/core/replica/forecast.hpp"

namespace lullaby::client {
namespace {

// With no word from the server for longer, things stand still rather than run on.
constexpr int most_guessed_ticks = 60;

// Only the server can simulate a wreck, so its parts move from one snapshot to the next.
Forecast between_wrecks(Forecast forecast, const RoomState& from, const RoomState* to,
                        RoomTime when) {
  if (from.things.cannon.standing() || to == nullptr || to->things.cannon.standing())
    return forecast;
  const double part = std::clamp((when - from.tick) / Seconds{to->tick - from.tick}, 0.0, 1.0);
  for (int i = 0; i < cannon_part_count; ++i) {
    const Pose& a = from.things.cannon.wreck[i];
    const Pose& b = to->things.cannon.wreck[i];
    forecast.before.cannon.wreck[i] = forecast.after.cannon.wreck[i] = {
        lerp(a.position, b.position, part), std::lerp(a.angle, b.angle, part)};
  }
  return forecast;
}

}  // namespace

Forecast forecast(const Replica& replica, RoomTime when, Seat seat,
                  std::span<const Pending> pending) {
  const Tick target = std::chrono::floor<Ticks>(when);
  const auto [known, following] = replica.around(pending.empty() ? target : Tick::max());

  Playthings things = known->things;
  Tick tick = known->tick;
  int guessed = 0;
  const auto run_to = [&](Tick end) {
    while (tick < end) {
      tick += one_tick;
      for (; !pending.empty() && pending.front().command.tick <= tick;
           pending = pending.subspan(1)) {
        steer(things, seat, pending.front().command.intent);
      }
      if (!at_rest(things) && guessed++ < most_guessed_ticks) {
        step(things);
      } else {
        tick = pending.empty() ? end : std::min(end, pending.front().command.tick - one_tick);
      }
    }
  };

  run_to(target);
  Forecast result{.before = things, .part = (when - target) / Seconds{one_tick}};
  run_to(target + one_tick);
  result.after = things;
  return between_wrecks(std::move(result), *known, following, when);
}

}  // namespace lullaby::client
