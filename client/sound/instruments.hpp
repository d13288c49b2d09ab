#pragma once

#include <vector>

#include "client/sound/cue.hpp"

namespace lullaby {

inline constexpr int audio_sample_rate = 48000;

// One whole sound in mono. It rises from silence within a few milliseconds and ends in silence.
// Only the bell of Voice::note and Voice::chime has a pitch.
[[nodiscard]] std::vector<float> synthesise(Voice voice, int pitch);

}  // namespace lullaby
