#pragma once

#include <string_view>

#include "shared/tune/tune.hpp"

namespace lullaby {

// Whether some line is an X: or K: field.
[[nodiscard]] bool looks_like_abc(std::string_view text);

// Plays out one tune of an ABC 2.1 file: the first, or the one whose number or title is picked.
// The title may be empty. Throws InputError with the line and column.
//
// book finds the tune, grammar and transcriber turn its lines into a Sheet, and play_through times
// that.
[[nodiscard]] Tune read_abc(std::string_view text, std::string_view pick = "");

}  // namespace lullaby
