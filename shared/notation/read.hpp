#pragma once

#include <string_view>

#include "shared/tune/reading.hpp"

namespace lullaby {

// Reads MIDI, ABC or typed notes, whichever the bytes hold. Only an ABC book has tunes to pick
// from. The title may be empty. Throws InputError.
[[nodiscard]] Reading read_any_format(std::string_view bytes, std::string_view pick);

}  // namespace lullaby
