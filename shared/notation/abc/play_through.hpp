#pragma once

#include "shared/notation/abc/sheet.hpp"
#include "shared/tune/tune.hpp"

namespace lullaby::abc {

// Plays the sheet through its parts, repeats and ties. Throws InputError on reaching a limit.
[[nodiscard]] Tune play_through(const Sheet& sheet);

}  // namespace lullaby::abc
