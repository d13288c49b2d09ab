#include "server/core/room/conductor.hpp"

#include <algorithm>

namespace lullaby::server {

void Conductor::begin(Seat performer, Tick now) {
  state_.performances.push_back({now, performer});
  progress_.emplace_back();
}

void Conductor::hush(Tick now) {
  physics_.remove_lullaby_balls();
  progress_.clear();
  state_.performances.clear();
  state_.hushed = now;
}

std::vector<Bookmark> Conductor::bookmarks(Tick struck_by) const {
  const Score& score = *state_.score;
  const std::vector<Note>& notes = score.tune().notes;
  std::vector<Bookmark> marks;
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    const Performance& performance = state_.performances[i];
    const int first = performance.resumed_from.value_or(0);
    const int launched = std::max(first, score.first_note_of(progress_[i].next_volley));
    const auto next = std::partition_point(
        notes.begin() + first, notes.begin() + launched, [&](const Note& note) {
          return performance.began + score.strike_after(note) <= struck_by;
        });
    if (next == notes.end()) continue;
    marks.push_back({std::max(Ticks{}, struck_by - performance.began),
                     static_cast<int>(next - notes.begin()), performance.performer});
  }
  return marks;
}

void Conductor::resume(std::span<const Bookmark> bookmarks, Tick first_launch) {
  const Score& score = *state_.score;
  std::vector<Performance>& performances = state_.performances;
  performances.clear();
  progress_.clear();

  Tick soonest = Tick::max();
  for (const auto& [played, note, performer] : bookmarks) {
    if (note < 0 || note >= std::ssize(score.tune().notes) || performer < 1 ||
        performer > max_players || performances.size() == max_performances) {
      continue;
    }
    performances.push_back({Tick{-played}, performer, note});
    progress_.push_back({score.volley_of(note)});
    soonest = std::min(soonest, next_launch(progress_.size() - 1));
  }
  for (Performance& performance : performances) {
    performance.began = std::max(Tick{}, performance.began + (first_launch - soonest));
  }
}

bool Conductor::conduct(Tick now) {
  const bool may_launch = may_launch_ && state_.things.cannon.standing();
  for (std::size_t i = 0; may_launch && i < progress_.size(); ++i) {
    // Only a wreck holds up a launch, and every ball lands before the cannon is rebuilt.
    if (has_more(i) && next_launch(i) < now) resume(bookmarks(now), now);
  }

  bool completed = false;
  for (std::size_t i = 0; i < progress_.size();) {
    if (may_launch && has_more(i) && next_launch(i) == now) launch(i, now);
    if (has_more(i) || now < progress_[i].last_strike) {
      ++i;
      continue;
    }
    completed = true;
    progress_.erase(progress_.begin() + static_cast<std::ptrdiff_t>(i));
    state_.performances.erase(state_.performances.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return completed;
}

bool Conductor::has_more(std::size_t i) const {
  return progress_[i].next_volley < state_.score->volley_count();
}

Tick Conductor::next_launch(std::size_t i) const {
  return state_.performances[i].began + state_.score->launch_after(progress_[i].next_volley);
}

void Conductor::launch(std::size_t i, Tick now) {
  const SharedValue<Volley>& volley = state_.volleys.emplace_back(Volley{
      *state_.score, Launch{now, state_.performances[i], progress_[i].next_volley++,
                            state_.things.cannon.muzzle(), heights_of(state_.things.flowers)}});
  progress_[i].last_strike = volley->balls.back().strikes;
  physics_.launch(volley);
}

}  // namespace lullaby::server
