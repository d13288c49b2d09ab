#pragma once

#include <string_view>

#include "shared/tune/reading.hpp"

namespace lullaby {

// Plays out one tune of an ABC 2.1 file: the first, or the one whose number or title is picked.
// The title may be empty. Throws InputError with the line and column.
//
// book finds the tune; tune_lines, grammar and transcriber turn it into a Sheet; and play_through
// times that.
[[nodiscard]] Reading read_abc(std::string_view bytes, std::string_view pick = "");

}  // namespace lullaby
