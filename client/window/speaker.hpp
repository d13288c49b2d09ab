#pragma once

#include <memory>

#include "client/sound/cue.hpp"

namespace lullaby {

// Plays cues through the sound card, on the room's clock. Use it from one thread.
// With no audio device it prints nothing, and every call does nothing.
class Speaker {
 public:
  Speaker();
  ~Speaker();

  [[nodiscard]] bool available() const { return stream_ != nullptr; }

  void play(const SoundUpdate& update);  // Call every frame, with or without cues.
  void set_volume(double volume);        // From 0 to 1.
  void set_offset(Seconds offset);       // Positive plays earlier, for a loudspeaker that lags.

 private:
  class Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace lullaby
