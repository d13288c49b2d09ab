#include "server/room/conductor.hpp"

namespace lullaby {

void Conductor::begin(Seat performer, Tick now) {
  state_.performances.push_back({now, performer});
  under_way_.push_back({state_.performances.back()});
}

void Conductor::hush(Tick now) {
  physics_.remove_lullaby_balls();
  under_way_.clear();
  state_.performances.clear();
  state_.hushed = now;
}

void Conductor::launch_nothing_more() {
  for (Progress& progress : under_way_) {
    progress.cut_short = progress.next_volley < state_.score->volley_count();
  }
}

bool Conductor::conduct(Tick now) {
  if (!state_.things.cannon.standing()) launch_nothing_more();
  const Score& score = *state_.score;
  bool completed = false;
  for (std::ptrdiff_t i = 0; i < std::ssize(under_way_);) {
    Progress& progress = under_way_[i];
    if (!progress.cut_short && progress.next_volley < score.volley_count()) {
      if (now == progress.performance.began + score.launch_after(progress.next_volley)) {
        launch(progress, now);
      }
    } else if (now >= progress.last_strike) {
      completed = completed || !progress.cut_short;
      under_way_.erase(under_way_.begin() + i);
      state_.performances.erase(state_.performances.begin() + i);
      continue;
    }
    ++i;
  }
  return completed;
}

void Conductor::launch(Progress& progress, Tick now) {
  const SharedValue<Volley>& volley = state_.volleys.emplace_back(Volley{
      *state_.score, Launch{now, progress.performance, progress.next_volley++,
                            state_.things.cannon.muzzle(), heights_of(state_.things.flowers)}});
  progress.last_strike = volley->balls.back().strikes;
  physics_.launch(volley);
}

}  // namespace lullaby
