#pragma once

#include <deque>
#include <optional>

#include "shared/base/time.hpp"

namespace lullaby::client {

// Tells the room time at which each moment of an audio stream leaves the loudspeaker.
// A position is a time within the stream: samples over the sample rate. A new stream needs a new
// clock.
class SpeakerClock {
 public:
  static constexpr double max_slew = 400e-6;  // Twice what a poor sound card drifts.
  static constexpr Seconds huge_error = 40ms;

  SpeakerClock() = default;
  // While a rhythm is being kept, only an error as large as this is corrected at once.
  explicit SpeakerClock(Seconds jump_at) : jump_at_{jump_at} {}

  // The device has played this much by now. The reading may be stale by 30 ms, but never early.
  void observe(Seconds played, LocalTime now);
  // Room time minus the steady clock.
  void set_clock_offset(Seconds offset) { clock_offset_ = offset; }
  // How much later than it admits the loudspeaker sounds. Takes effect at once.
  void set_audio_offset(Seconds offset) { audio_offset_ = offset; }

  // Call after observe(), with positions near the last. While a rhythm is being kept, errors are
  // slewed away too slowly to hear, unless they are huge; otherwise they are corrected at once.
  [[nodiscard]] RoomTime time_of(Seconds position, bool keeping_rhythm);

 private:
  struct Reading {
    Seconds taken_at;
    Seconds stream_began_at;  // On the steady clock. Staleness makes it too late.
  };

  Seconds jump_at_ = huge_error;
  std::deque<Reading> readings_;  // Those that may yet be the least stale; the first one is.
  bool started_ = false;
  Seconds last_agreement_at_{};
  Seconds clock_offset_{};
  Seconds audio_offset_{};
  std::optional<RoomTime> origin_;  // Of position 0.
  Seconds last_position_{};
};

}  // namespace lullaby::client
