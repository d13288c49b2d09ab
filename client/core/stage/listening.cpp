#include "client/core/stage/listening.hpp"

#include <algorithm>
#include <utility>

namespace lullaby::client {

void Listening::advance(const Viewpoint& view) {
  // If this machine stood still too, what fell due meanwhile was never heard.
  constexpr Seconds too_late = 500ms;
  for (Progress& progress : progress_) {
    for (auto& cued = progress.cued; !cued.empty() && cued.front().due <= view.now;
         cued.pop_front()) {
      if (view.now - cued.front().due < too_late) progress.heard = cued.front().note + 1;
    }
  }
  follow(view.replica.latest().performances);
}

void Listening::follow(const std::vector<Performance>& performances) {
  std::vector<Progress> before = std::exchange(progress_, {});
  for (const Performance& performance : performances) {
    const auto same = std::ranges::find(before, performance, &Progress::performance);
    const auto carried_on = std::ranges::find_if(before, [&](const Progress& old) {
      return performance.resumed_from && old.performance.performer == performance.performer;
    });
    if (same != before.end()) {
      progress_.push_back(std::move(*same));
      before.erase(same);
    } else if (carried_on != before.end()) {
      progress_.push_back({performance, carried_on->heard, carried_on->heard});
      before.erase(carried_on);
    } else {
      progress_.push_back({performance});
    }
  }
}

void Listening::forget_cues() {
  for (Progress& progress : progress_) progress.cued.clear();
}

bool Listening::expect(const Performance& performance, int note, RoomTime due) {
  // Two rounds fired on one tick by one player are alike, and each keeps count.
  bool fresh = true;
  for (Progress& progress : progress_) {
    if (progress.performance != performance) continue;
    fresh = note >= progress.heard_before;
    if (fresh) progress.cued.push_back({note, due});
  }
  return fresh;
}

}  // namespace lullaby::client
