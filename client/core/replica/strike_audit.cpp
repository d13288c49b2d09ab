#include "client/core/replica/strike_audit.hpp"

#include <algorithm>

namespace lullaby::client {

void StrikeAudit::check(Tick checked, const RoomState& now) {
  // A stop takes its volleys out of the log, so what struck just before it cannot be checked.
  const Tick since = std::max(checked, now.hushed);
  std::vector<Strike> promised;
  for (const SharedValue<Volley>& volley : now.volleys) {
    for (const Ball& ball : volley->balls) {
      if (ball.strikes > since && ball.strikes <= now.tick)
        promised.push_back({ball.strikes, ball.pitch});
    }
  }
  for (const Strike& strike : now.strikes) {
    if (strike.tick <= since || strike.shooter != nobody) continue;
    const auto kept = std::ranges::find(promised, strike);
    if (kept == promised.end()) {
      ++wrong;
    } else {
      ++right;
      promised.erase(kept);
    }
  }
  wrong += promised.size();
}

}  // namespace lullaby::client
