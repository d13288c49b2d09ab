#include "client/show/soundtrack.hpp"

namespace lullaby {

void Soundtrack::advance(const Viewpoint& view, const Playthings& shown, const Firing& firing) {
  const RoomState& state = view.replica.latest();
  const std::uint32_t edition = state.score->edition();
  if (!heard_) {
    heard_ = {Tick::min(), state.hushed, shown.cannon.condition, shown.meadow.pokes, edition};
  }
  if (state.hushed != heard_->hushed) cancel();
  if (edition != heard_->edition) heard_->pokes = shown.meadow.pokes;

  cue_news(view, firing, heard_->tick);
  if (firing.fired_just_now()) update_.cues.push_back({view.now, Voice::thump});
  if (shown.cannon.condition == Condition::broken && heard_->condition != Condition::broken) {
    update_.cues.push_back({view.now, Voice::clatter});
  }
  // Counting pokes, predicted or not, keeps the melody in order when two players poke at once.
  if (shown.meadow.pokes > heard_->pokes) {
    constexpr std::uint32_t most_owed = 2;
    if (shown.meadow.pokes - heard_->pokes > most_owed) heard_->pokes = shown.meadow.pokes - 1;
    update_.cues.push_back({view.now, Voice::chime, state.score->melody_pitch(heard_->pokes++)});
  }
  heard_ = {state.tick, state.hushed, shown.cannon.condition, heard_->pokes, edition};
}

void Soundtrack::cue_news(const Viewpoint& view, const Firing& firing, Tick since) {
  constexpr Seconds stale = 400ms;
  const auto cue_effect = [&](Tick tick, Voice voice, int pitch = 0) {
    if (tick > since && view.now - tick < stale) update_.cues.push_back({tick, voice, pitch});
  };
  const RoomState& state = view.replica.latest();
  for (const SharedValue<Volley>& volley : state.volleys) {
    if (volley->launch.tick <= since) continue;
    if (firing.guess_for(volley->launch) == nullptr) cue_effect(volley->launch.tick, Voice::thump);
    for (const Ball& ball : volley->balls) {
      if (ball.due >= view.now) update_.cues.push_back({ball.due, Voice::note, ball.pitch});
    }
  }
  for (const Shot& shot : state.shots) {
    if (shot.launched) cue_effect(*shot.launched, Voice::thump);
  }
  for (const Strike& strike : state.strikes) {
    if (strike.shooter != nobody) cue_effect(strike.tick, Voice::chime, strike.pitch);
  }
  for (const Burst& burst : state.bursts) cue_effect(burst.tick, Voice::confetti);
}

void Soundtrack::start_over() {
  cancel();
  heard_.reset();
}

void Soundtrack::cancel() { update_ = {.cancel_pending = true}; }

}  // namespace lullaby
