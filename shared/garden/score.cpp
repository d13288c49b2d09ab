#include "shared/garden/score.hpp"

#include <algorithm>

namespace lullaby {
namespace {

// With the usual lead-in, the last ball of so much music just stays under sky_height.
constexpr Micros music_per_volley = 2s;

}  // namespace

Score::Score(Tune tune, std::uint32_t edition) : tune_{std::move(tune)}, edition_{edition} {
  check_playable(tune_);
  beds_ = plant_beds(pitches_of(tune_));

  const std::vector<Note>& notes = tune_.notes;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    if (i == 0 || notes[i].onset >= notes[volley_starts_.back()].onset + music_per_volley) {
      volley_starts_.push_back(i);
    }
    if (i + 1 == notes.size() || notes[i + 1].onset != notes[i].onset) {
      melody_.push_back(static_cast<std::uint8_t>(notes[i].pitch));
    }
  }
  volley_starts_.push_back(notes.size());
}

int Score::flower_of(int pitch) const {
  return static_cast<int>(std::ranges::lower_bound(beds_, pitch, {}, &Bed::pitch) - beds_.begin());
}

int Score::volley_of(int note) const {
  const auto after = std::upper_bound(volley_starts_.begin(), volley_starts_.end(), note);
  return static_cast<int>(after - volley_starts_.begin()) - 1;
}

std::span<const Note> Score::notes_of(int volley, int from_note) const {
  const std::size_t first = std::max(first_note_of(volley), from_note);
  return std::span{tune_.notes}.subspan(first, volley_starts_[volley + 1] - first);
}

// A longer lead-in is spent waiting, not flying higher.
Ticks Score::launch_after(int volley) const {
  const Micros wait = std::max(0us, tune_.lead_in - usual_lead_in);
  return std::chrono::floor<Ticks>(wait + notes_of(volley).front().onset);
}

}  // namespace lullaby
