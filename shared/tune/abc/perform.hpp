#pragma once

#include "shared/tune/abc/score.hpp"
#include "shared/tune/tune.hpp"

namespace lullaby::abc {

// Plays the score through its parts, repeats and ties. Throws InputError on reaching a limit.
[[nodiscard]] Tune perform(const Score& score);

}  // namespace lullaby::abc
