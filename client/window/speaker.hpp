#pragma once

#include <memory>

#include "client/sound/cue.hpp"

namespace lullaby {

// Plays cues through the default audio output, on the room's clock. Use it from one thread.
// While there is no output the cues pass unheard, and it keeps looking for one.
class Speaker {
 public:
  Speaker();
  ~Speaker();

  [[nodiscard]] bool found_device() const { return found_device_; }  // At the start.

  void play(const SoundUpdate& update);  // Call every frame, with or without cues.
  void set_volume(double volume);        // From 0 to 1.
  void set_offset(Seconds offset);       // Positive plays earlier, for a loudspeaker that lags.

 private:
  class Playback;
  class Synthesis;

  bool found_device_;
  std::unique_ptr<Playback> playback_;
  std::unique_ptr<Synthesis> synthesis_;
};

}  // namespace lullaby
