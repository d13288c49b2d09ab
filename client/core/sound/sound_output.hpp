#pragma once

#include "client/core/sound/cue.hpp"

namespace lullaby::client {

// Plays cues on the room's clock.
class SoundOutput {
 public:
  virtual ~SoundOutput() = default;
  virtual void play(const SoundUpdate& update) = 0;  // Call every frame, with or without cues.
  virtual void set_volume(double volume) = 0;        // From 0 to 1.
  virtual void set_offset(Seconds offset) = 0;  // Positive plays earlier, for a speaker that lags.
};

}  // namespace lullaby::client
