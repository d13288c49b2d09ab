#include "client/core/sound/speaker_clock.hpp"

#include <algorithm>
#include <utility>

namespace lullaby::client {
namespace {

constexpr Seconds reading_lifetime = 5s;
constexpr Seconds underrun_proof = 250ms;  // So long without a timely reading is no mere jitter.
constexpr Seconds slew_time = 4s;
// The readings' own estimate wanders this far, and the rhythm must not wander with it.
constexpr Seconds tolerated_error = 2500us;

}  // namespace

void SpeakerClock::observe(Seconds played, LocalTime now) {
  // Until the device has started, a reading is only a guess at when it will.
  if (!std::exchange(started_, played > 0s)) readings_.clear();
  const Reading reading{now.time_since_epoch(), now.time_since_epoch() - played};
  if (!readings_.empty() &&
      reading.stream_began_at - readings_.front().stream_began_at < huge_error) {
    last_agreement_at_ = reading.taken_at;
  }
  while (!readings_.empty() && readings_.back().stream_began_at >= reading.stream_began_at) {
    readings_.pop_back();
  }
  readings_.push_back(reading);

  const bool underrun = reading.taken_at - last_agreement_at_ > underrun_proof;
  const Seconds lifetime = underrun ? underrun_proof : reading_lifetime;
  while (reading.taken_at - readings_.front().taken_at > lifetime) readings_.pop_front();
}

RoomTime SpeakerClock::time_of(Seconds position, bool keeping_rhythm) {
  const RoomTime measured{readings_.front().stream_began_at + clock_offset_};
  const Seconds error = measured - origin_.value_or(measured);
  if (origin_ && keeping_rhythm && std::chrono::abs(error) < jump_at_) {
    const Seconds excess = error - std::clamp(error, -tolerated_error, tolerated_error);
    *origin_ += std::clamp(excess / slew_time, -max_slew, max_slew) * (position - last_position_);
  } else {
    origin_ = measured;
  }
  last_position_ = position;
  return *origin_ + position + audio_offset_;
}

}  // namespace lullaby::client
