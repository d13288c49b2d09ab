#pragma once

#include <vector>

#include "client/core/sound/cue.hpp"

namespace lullaby::client {

inline constexpr int audio_sample_rate = 48000;

// One whole sound in mono. It rises from silence within a few milliseconds and ends in silence.
// Only the bell of Timbre::note and Timbre::chime has a pitch.
[[nodiscard]] std::vector<float> synthesise(Timbre timbre, int pitch);

}  // namespace lullaby::client
