#include "client/window/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#include <array>
#include <cstdint>
#include <mutex>
#include <ostream>
#include <sstream>

#include "client/sound/mixer.hpp"
#include "client/sound/speaker_clock.hpp"

namespace lullaby {
namespace {

// While it lives, SFML's complaints are collected, and those that ALSA and JACK print are dropped.
class AudioComplaints {
 public:
  AudioComplaints() {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  AudioComplaints(const AudioComplaints&) = delete;
  AudioComplaints& operator=(const AudioComplaints&) = delete;
  ~AudioComplaints() {
    dup2(real_stderr_, STDERR_FILENO);
    close(real_stderr_);
    sf::err().rdbuf(real_sfml_err_);
  }

  [[nodiscard]] bool any() const { return !collected_.view().empty(); }

 private:
  std::stringbuf collected_;
  std::streambuf* real_sfml_err_ = sf::err().rdbuf(&collected_);
  int real_stderr_ = dup(STDERR_FILENO);
};

}  // namespace

// SFML calls onGetData() on a thread of its own, which runs only while there is something to hear.
class Speaker::Stream : private sf::SoundStream {
 public:
  Stream() { initialize(Mixer::channels, Mixer::sample_rate); }
  ~Stream() override { stop(); }

  void take(const SoundUpdate& update) {
    {
      const std::scoped_lock lock{mutex_};
      clock_offset_ = update.clock_offset;
      if (update.cancel_pending) mixer_.cancel_pending();
      for (const Cue& cue : update.cues) mixer_.schedule(cue);
      if (running_ || mixer_.idle()) return;
      running_ = true;
    }
    stop();  // Joins the thread of the run before.
    clock_ = {};
    rendered_ = {};
    play();
  }

  void set_volume(double volume) {
    const std::scoped_lock lock{mutex_};
    mixer_.set_volume(volume);
  }

  void set_offset(Seconds offset) {
    const std::scoped_lock lock{mutex_};
    audio_offset_ = offset;
  }

 private:
  using Frames = std::chrono::duration<std::int64_t, std::ratio<1, Mixer::sample_rate>>;

  // SFML queues three buffers. Two must outlast OpenAL's 23 ms period and SFML's 10 ms poll.
  static constexpr Frames buffer_length{1024};

  bool onGetData(Chunk& chunk) override {
    // Only on this thread is the offset free of a race with SFML's count of finished buffers.
    const Micros played{getPlayingOffset().asMicroseconds()};
    const LocalTime now = std::chrono::steady_clock::now();

    const std::scoped_lock lock{mutex_};
    clock_.set_clock_offset(clock_offset_);
    clock_.set_audio_offset(audio_offset_);
    clock_.observe(played, now);
    mixer_.render(clock_.time_of(rendered_, mixer_.keeping_rhythm()), buffer_);
    rendered_ += buffer_length;
    chunk = {buffer_.data(), buffer_.size()};
    running_ = !mixer_.idle();
    return running_;
  }

  void onSeek(sf::Time /*position*/) override {}

  std::mutex mutex_;  // Guards the four members below.
  Mixer mixer_;
  Seconds clock_offset_{};
  Seconds audio_offset_{};
  bool running_ = false;

  SpeakerClock clock_;
  Frames rendered_{};
  std::array<std::int16_t, buffer_length.count() * Mixer::channels> buffer_{};
};

// SFML opens the device with its first audio object, and reports failure only by complaining.
Speaker::Speaker() {
  const AudioComplaints complaints;
  stream_ = std::make_unique<Stream>();
  if (complaints.any()) stream_.reset();
}

Speaker::~Speaker() = default;

void Speaker::play(const SoundUpdate& update) {
  if (stream_) stream_->take(update);
}

void Speaker::set_volume(double volume) {
  if (stream_) stream_->set_volume(volume);
}

void Speaker::set_offset(Seconds offset) {
  if (stream_) stream_->set_offset(offset);
}

}  // namespace lullaby
