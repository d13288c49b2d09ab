#include "shared/room/volley.hpp"

namespace lullaby {

Volley::Volley(const Score& score, Launch from) : launch{std::move(from)} {
  const std::span<const Note> notes =
      score.notes_of(launch.index, launch.performance.resumed_from.value_or(0));
  balls.reserve(notes.size());
  for (const Note& note : notes) {
    const int flower = score.flower_of(note.pitch);
    const Bed& bed = score.beds()[flower];
    const double height = metres(launch.flower_heights[flower]);
    const Tick strikes = launch.performance.began + score.strike_after(note);
    balls.push_back({.flower = flower,
                     .pitch = note.pitch,
                     .launched = launch.tick,
                     .strikes = strikes,
                     .due = launch.performance.began + score.due_after(note),
                     .flight = flight_to_strike(launch.origin, {bed.x, height}, bed.radius,
                                                strikes - launch.tick),
                     .flower_height = height});
  }
}

}  // namespace lullaby
