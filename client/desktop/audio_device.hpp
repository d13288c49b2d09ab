#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>

#include "client/core/sound/mixer.hpp"

namespace lullaby::client::desktop {

// Lets the sound server move the sound to whichever output is the default, unless the user has
// named a file of their own in ALSOFT_CONF. Changes the environment, so no other thread may run.
void follow_default_audio_output();

// The default output, through OpenAL: a short queue of buffers. Nothing here waits for it.
class AudioDevice {
 public:
  using SampleTime = std::chrono::duration<std::int64_t, std::ratio<1, Mixer::sample_rate>>;
  static constexpr SampleTime buffer_length{512};
  using Buffer = std::array<std::int16_t, buffer_length.count() * Mixer::channels>;

  // Null if there is none. Slow, and prints nothing.
  [[nodiscard]] static std::unique_ptr<AudioDevice> open();

  explicit AudioDevice(ALCdevice* opened);
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

  [[nodiscard]] bool connected() const;  // Once false, false for good.

  // Takes back the buffers that have been played, and tells what is leaving the loudspeaker.
  [[nodiscard]] Seconds reclaim();
  [[nodiscard]] bool has_room() const { return queued_ - reclaimed_ < std::ssize(buffers_); }
  [[nodiscard]] SampleTime written() const { return queued_ * buffer_length; }
  void write(const Buffer& samples);
  void keep_playing();  // After writing: starts the stream, or restarts it if it ran dry.
  void end_stream();    // The next one counts from nought.

 private:
  [[nodiscard]] ALint ask(ALenum property) const;

  ALCdevice* device_;
  ALCcontext* context_;
  ALuint source_ = 0;
  std::array<ALuint, 6> buffers_{};  // They must outlast two of OpenAL's 23 ms periods and a poll.
  std::int64_t queued_ = 0;
  std::int64_t reclaimed_ = 0;
  bool playing_ = false;
};

}  // namespace lullaby::client::desktop
