#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "client/core/sound/cue.hpp"
#include "client/core/sound/reverb.hpp"

namespace lullaby::client {

// One whole sound, ready to mix. Making one takes milliseconds.
struct Clip {
  // Clips are always summed a whole block at a time, which lets the compiler vectorise the loop.
  static constexpr std::size_t block_samples = 128;

  Clip(Timbre timbre, int pitch);

  std::vector<float> samples;  // With a block of silence after the end.
  std::size_t length;
  std::vector<float> peak_from_block;  // The loudest that is still to come.
  StereoSample balance{1, 1};
};

// A cue with its sound.
struct ReadyCue {
  Cue cue;
  std::shared_ptr<const Clip> clip;
};

}  // namespace lullaby::client
