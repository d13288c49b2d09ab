#include "shared/tune/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {

Tune default_tune() {
  Tune tune{.title = "Twinkle Twinkle Little Star"};
  for (const int pitch : {60, 60, 67, 67, 69, 69, 67}) {
    tune.notes.push_back({330ms * std::ssize(tune.notes), pitch});
  }
  return tune;
}

std::vector<int> pitches_of(const Tune& tune) {
  std::bitset<128> used;
  for (const Note& note : tune.notes) used.set(note.pitch);
  std::vector<int> pitches;
  for (int pitch = 0; pitch < 128; ++pitch) {
    if (used[pitch]) pitches.push_back(pitch);
  }
  return pitches;
}

void check_playable(const Tune& tune) {
  const auto require = [](bool holds, fmt::string_view complaint, auto... limits) {
    if (!holds) throw InputError{fmt::format(fmt::runtime(complaint), limits...)};
  };
  const std::vector<Note>& notes = tune.notes;
  require(!notes.empty(), "the tune has no notes");
  require(notes.size() <= max_notes, "the tune has more than {} notes", max_notes);
  require(tune.title == plain_line(tune.title, max_title_bytes),
          "the title must be one line of at most {} bytes", max_title_bytes);
  require(tune.lead_in >= min_lead_in && tune.lead_in <= max_lead_in,
          "the delay before the first note must be from {} to {} seconds", min_lead_in / 1s,
          max_lead_in / 1s);
  require(notes.front().onset == 0us &&
              std::ranges::adjacent_find(notes, std::greater_equal{}) == notes.end(),
          "notes must start at 0 and be ordered by time and pitch, without duplicates");
  require(notes.back().onset <= max_tune_length, "the tune is longer than {} minutes",
          max_tune_length / 1min);
  require(std::ranges::all_of(notes, [](Note note) { return note.pitch >= 0 && note.pitch < 128; }),
          "a pitch must be from 0 to 127");
  require(pitches_of(tune).size() <= max_pitches, "the tune has more than {} pitches", max_pitches);
  for (std::size_t i = max_notes_per_second; i < notes.size(); ++i) {
    require(notes[i].onset - notes[i - max_notes_per_second].onset >= 1s,
            "the tune has more than {} notes in one second", max_notes_per_second);
  }
}

}  // namespace lullaby
