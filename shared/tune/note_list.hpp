#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "shared/tune/tune.hpp"

namespace lullaby {

// Collects a reader's notes, in any order, and refuses the first that passes a limit.
class NoteList {
 public:
  void add(Seconds onset, int pitch);

  // Sorts the notes and moves the first to 0. Throws InputError if there are none.
  [[nodiscard]] Tune to_tune(std::string_view title) const;

 private:
  struct Entry {
    Seconds onset;
    int pitch;
  };

  std::vector<Entry> entries_;
  Seconds first_ = Seconds::max();
  Seconds last_ = Seconds::min();
};

}  // namespace lullaby
