#include "shared/tune/note_list.hpp"

#include <algorithm>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {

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
