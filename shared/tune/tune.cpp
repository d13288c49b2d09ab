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

void check_pitch(int pitch) {
  if (pitch < 0 || pitch > 127) {
    throw InputError{fmt::format("a note is too {}: pitches run from C-1 to G9 (MIDI 0 to 127)",
                                 pitch < 0 ? "low" : "high")};
  }
}

void check_note_count(std::size_t count) {
  if (count > max_notes) {
    throw InputError{fmt::format("the tune has more than {} notes", max_notes)};
  }
}

void check_tune_length(Seconds length) {
  if (!(length.count() < Seconds{max_tune_length + 500ns}.count())) {
    throw InputError{fmt::format("the tune is longer than {} minutes", max_tune_length / 1min)};
  }
}

void check_lead_in(Seconds lead_in) {
  if (!(lead_in.count() >= Seconds{min_lead_in}.count() && lead_in <= max_lead_in)) {
    throw InputError{
        fmt::format("the delay must be from {} to {} seconds", min_lead_in / 1s, max_lead_in / 1s)};
  }
}

void check_playable(const Tune& tune) {
  const auto require = [](bool holds, fmt::string_view complaint, auto... limits) {
    if (!holds) throw InputError{fmt::format(fmt::runtime(complaint), limits...)};
  };
  const std::vector<Note>& notes = tune.notes;
  require(!notes.empty(), "the tune has no notes");
  check_note_count(notes.size());
  require(tune.title == plain_line(tune.title, max_title_bytes),
          "the title must be one line of at most {} bytes", max_title_bytes);
  check_lead_in(tune.lead_in);
  require(notes.front().onset == 0us &&
              std::ranges::adjacent_find(notes, std::greater_equal{}) == notes.end(),
          "notes must start at 0 and be ordered by time and pitch, without duplicates");
  check_tune_length(notes.back().onset);
  for (const Note& note : notes) check_pitch(note.pitch);
  require(pitches_of(tune).size() <= max_pitches, "the tune has more than {} pitches", max_pitches);
  for (std::size_t i = max_notes_per_second; i < notes.size(); ++i) {
    require(notes[i].onset - notes[i - max_notes_per_second].onset >= 1s,
            "the tune has more than {} notes in one second", max_notes_per_second);
  }
}

}  // namespace lullaby
