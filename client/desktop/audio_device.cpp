#include "client/desktop/audio_device.hpp"

#include <AL/alext.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>
#include <utility>

namespace lullaby::client::desktop {
namespace {

// ALSA and JACK print a dozen lines about each device that is not there.
class SilencedErrors {
 public:
  SilencedErrors() {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  SilencedErrors(const SilencedErrors&) = delete;
  SilencedErrors& operator=(const SilencedErrors&) = delete;
  ~SilencedErrors() {
    dup2(real_stderr_, STDERR_FILENO);
    close(real_stderr_);
  }

 private:
  int real_stderr_ = dup(STDERR_FILENO);
};

}  // namespace

// OpenAL Soft takes this setting only from a file.
void follow_default_audio_output() {
  constexpr std::string_view settings = "[pulse]\nallow-moves = true\n";
  const int file = memfd_create("alsoft.conf", MFD_CLOEXEC);
  if (::write(file, settings.data(), settings.size()) < 0) return;
  setenv("ALSOFT_CONF", fmt::format("/proc/self/fd/{}", file).c_str(), 0);
}

std::unique_ptr<AudioDevice> AudioDevice::open() {
  const SilencedErrors silence;
  ALCdevice* opened = alcOpenDevice(nullptr);
  if (opened == nullptr) return nullptr;
  auto device = std::make_unique<AudioDevice>(opened);
  if (!device->connected()) return nullptr;
  return device;
}

AudioDevice::AudioDevice(ALCdevice* opened)
    : device_{opened}, context_{alcCreateContext(opened, nullptr)} {
  alcMakeContextCurrent(context_);
  alGenSources(1, &source_);
  alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

AudioDevice::~AudioDevice() {
  alDeleteSources(1, &source_);
  alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

bool AudioDevice::connected() const {
  ALCint connected = ALC_FALSE;
  alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
  return context_ != nullptr && connected != ALC_FALSE;
}

Seconds AudioDevice::reclaim() {
  // Asked first: if it runs dry after this, restarting would repeat what is not yet reclaimed.
  playing_ = ask(AL_SOURCE_STATE) == AL_PLAYING;
  for (ALint done = ask(AL_BUFFERS_PROCESSED); done > 0; --done, ++reclaimed_) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(source_, 1, &buffer);
  }
  std::array<ALdouble, 2> offset_and_latency{};
  alGetSourcedvSOFT(source_, AL_SEC_OFFSET_LATENCY_SOFT, offset_and_latency.data());
  const auto [offset, latency] = offset_and_latency;
  return reclaimed_ * buffer_length + Seconds{offset - latency};
}

void AudioDevice::write(const Buffer& samples) {
  const ALuint buffer = buffers_[queued_++ % std::ssize(buffers_)];
  alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), sizeof samples, Mixer::sample_rate);
  alSourceQueueBuffers(source_, 1, &buffer);
}

void AudioDevice::keep_playing() {
  if (!std::exchange(playing_, true)) alSourcePlay(source_);
}

void AudioDevice::end_stream() {
  alSourceStop(source_);
  alSourcei(source_, AL_BUFFER, AL_NONE);
  queued_ = reclaimed_ = 0;
}

ALint AudioDevice::ask(ALenum property) const {
  ALint value = 0;
  alGetSourcei(source_, property, &value);
  return value;
}

}  // namespace lullaby::client::desktop
