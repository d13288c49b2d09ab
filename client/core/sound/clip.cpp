#include "client/core/sound/clip.hpp"

#include <algorithm>
#include <cmath>

#include "client/core/sound/instruments.hpp"

namespace lullaby::client {

Clip::Clip(Timbre timbre, int pitch) : samples{synthesise(timbre, pitch)}, length{samples.size()} {
  peak_from_block.resize(length / block_samples + 1);
  float peak = 0;
  for (std::size_t i = length; i-- > 0;) {
    peak = std::max(peak, std::abs(samples[i]));
    peak_from_block[i / block_samples] = peak;
  }
  samples.resize(length + block_samples);
  // Like the flowers, bells run from low on the left to high on the right.
  const float pan = std::clamp(static_cast<float>(pitch - 67) / 60, -0.3F, 0.3F);
  if (timbre == Timbre::note) balance = {std::min(1 - pan, 1.0F), std::min(1 + pan, 1.0F)};
}

}  // namespace lullaby::client
