#pragma once

#include <vector>

#include "shared/notation/sheet/sheet.hpp"
#include "shared/tune/remarks.hpp"

namespace lullaby::sheet {

// A stretch that is played from end to end without a jump.
struct Leg {
  std::vector<Passage> voices;
  double seconds_per_whole_note = 0;  // As written where it begins.
  bool again = false;                 // It is reached by going back, and so takes no repeats.
};

[[nodiscard]] bool has_jumps(const Sheet& sheet);

// The sheet in the order that D.C., D.S., Fine and coda give. A direction in one voice leads all.
// Throws InputError if there are too many.
[[nodiscard]] std::vector<Leg> follow_jumps(const Sheet& sheet, Remarks& remarks);

}  // namespace lullaby::sheet
