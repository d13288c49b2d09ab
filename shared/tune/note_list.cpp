#include "shared/tune/note_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {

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

void NoteList::add(Seconds onset, int pitch) {
  check_pitch(pitch);
  check_note_count(entries_.size() + 1);
  first_ = std::min(onset, first_);
  last_ = std::max(onset, last_);
  check_tune_length(last_ - first_);
  entries_.push_back({onset, pitch});
}

Tune NoteList::to_tune(std::string_view title) const {
  if (entries_.empty()) throw InputError{"the tune has no notes"};
  Tune tune{.title = plain_line(title, max_title_bytes)};
  tune.notes.reserve(entries_.size());
  for (const auto& [onset, pitch] : entries_) {
    tune.notes.push_back({std::chrono::round<Micros>(onset - first_), pitch});
  }
  std::ranges::sort(tune.notes);
  return tune;
}

}  // namespace lullaby
