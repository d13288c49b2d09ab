#pragma once

#include <string>

#include "shared/tune/tune.hpp"

namespace lullaby::client {

// A header line, then a line for each note: its onset in seconds, a tab and its MIDI pitch.
[[nodiscard]] std::string notes_table(const Tune& tune);

}  // namespace lullaby::client
