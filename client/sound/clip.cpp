#include "client/sound/clip.hpp"

#include <algorithm>
#include <cmath>

#include "client/sound/instruments.hpp"

namespace lullaby {

Clip::Clip(Voice voice, int pitch) : samples{synthesise(voice, pitch)}, length{samples.size()} {
  peak_from_block.resize(length / block_frames + 1);
  float peak = 0;
  for (std::size_t i = length; i-- > 0;) {
    peak = std::max(peak, std::abs(samples[i]));
    peak_from_block[i / block_frames] = peak;
  }
  samples.resize(length + block_frames);
  // Like the flowers, bells run from low on the left to high on the right.
  const float pan = std::clamp(static_cast<float>(pitch - 67) / 60, -0.3F, 0.3F);
  if (voice == Voice::note) balance = {std::min(1 - pan, 1.0F), std::min(1 + pan, 1.0F)};
}

}  // namespace lullaby
