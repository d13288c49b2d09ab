#include "client/desktop/speaker.hpp"

#include <atomic>
#include <boost/lockfree/spsc_queue.hpp>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "client/core/sound/clip_bank.hpp"
#include "client/core/sound/speaker_clock.hpp"
#include "client/desktop/audio_device.hpp"

namespace lullaby::client::desktop {
namespace {

constexpr auto poll_period = 5ms;
constexpr auto reopen_period = 1s;

}  // namespace

// The thread that feeds the device. It takes no lock of ours, and sleeps while all is silent.
class Speaker::Feeder {
 public:
  using Job = ReadyCue;  // One with no clip cancels what is pending.

  void start(std::unique_ptr<AudioDevice> device) {
    device_ = std::move(device);
    thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
  }

  // From one thread only. False if the queue is full.
  [[nodiscard]] bool offer(const Job& job) {
    if (!jobs_.push(job)) return false;
    wake();
    return true;
  }

  std::atomic<double> volume = 1;
  std::atomic<Seconds> clock_offset{};
  std::atomic<Seconds> audio_offset{};

 private:
  void wake() {
    woken_.test_and_set();
    woken_.notify_one();
  }

  void run(const std::stop_token& stop) {
    const std::stop_callback on_stop{stop, [this] { wake(); }};
    for (woken_.clear(); !stop.stop_requested(); woken_.clear()) {
      take_jobs();
      if (!mixer_.idle()) sound();
      if (mixer_.idle()) {
        if (device_) device_->end_stream();
        woken_.wait(false);
      } else {
        std::this_thread::sleep_for(poll_period);
      }
    }
  }

  void take_jobs() {
    mixer_.set_volume(volume);
    jobs_.consume_all([this](const Job& job) {
      if (job.clip) {
        mixer_.schedule(job);
      } else {
        mixer_.cancel_pending();
      }
    });
  }

  void sound() {
    if (device_ && !device_->connected()) device_.reset();
    if (!device_ && LocalTime::clock::now() - opened_at_ >= reopen_period) {
      device_ = AudioDevice::open();
      opened_at_ = LocalTime::clock::now();
    }
    if (device_) {
      feed(*device_);
    } else {
      mixer_.skip_to(RoomTime{LocalTime::clock::now().time_since_epoch() + clock_offset.load()});
    }
  }

  void feed(AudioDevice& device) {
    if (device.written() == 0s) clock_ = {};
    const Seconds played = device.reclaim();
    clock_.observe(played, LocalTime::clock::now());
    clock_.set_clock_offset(clock_offset);
    clock_.set_audio_offset(audio_offset);
    for (AudioDevice::Buffer samples; device.has_room(); device.write(samples)) {
      mixer_.render(clock_.time_of(device.written(), mixer_.keeping_rhythm()), samples);
    }
    device.keep_playing();
  }

  boost::lockfree::spsc_queue<Job> jobs_{4096};
  std::atomic_flag woken_;

  std::unique_ptr<AudioDevice> device_;
  LocalTime opened_at_ = LocalTime::clock::now();
  Mixer mixer_;
  SpeakerClock clock_;
  std::jthread thread_;
};

// The thread that makes clips, which would hold up the frames or starve the device.
class Speaker::Synthesis {
 public:
  explicit Synthesis(Feeder& feeder) : feeder_{feeder} {}

  void take(const SoundUpdate& update) {
    const std::scoped_lock lock{mutex_};
    inbox_.push_back(update);
    arrived_.notify_one();
  }

 private:
  void run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      for (const SoundUpdate& update : await_updates(stop)) {
        if (update.cancel_pending) pass_on({}, stop);
        for (const Cue& cue : update.cues) pass_on(clips_.prepare(cue), stop);
      }
    }
  }

  std::vector<SoundUpdate> await_updates(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    arrived_.wait(lock, stop, [this] { return !inbox_.empty(); });
    return std::exchange(inbox_, {});
  }

  void pass_on(const Feeder::Job& job, const std::stop_token& stop) {
    while (!feeder_.offer(job) && !stop.stop_requested()) {
      std::this_thread::sleep_for(poll_period);
    }
  }

  Feeder& feeder_;
  ClipBank clips_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<SoundUpdate> inbox_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

Speaker::Speaker()
    : feeder_{std::make_unique<Feeder>()}, synthesis_{std::make_unique<Synthesis>(*feeder_)} {}

bool Speaker::open_device() {
  std::unique_ptr<AudioDevice> device = AudioDevice::open();
  const bool found = device != nullptr;
  feeder_->start(std::move(device));
  return found;
}

Speaker::~Speaker() = default;

void Speaker::play(const SoundUpdate& update) {
  feeder_->clock_offset = update.clock_offset;
  if (update.cancel_pending || !update.cues.empty()) synthesis_->take(update);
}

void Speaker::set_volume(double volume) { feeder_->volume = volume; }

void Speaker::set_offset(Seconds offset) { feeder_->audio_offset = offset; }

}  // namespace lullaby::client::desktop
