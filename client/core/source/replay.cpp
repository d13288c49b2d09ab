#include "client/core/source/replay.hpp"

#include <algorithm>
#include <utility>

namespace lullaby::client {

Replay::Replay(Recording recording) : recording_{std::move(recording)} {
  if (recording_.cut_short())
    notices_.emplace_back("This recording was cut short; it plays up to the cut.");
}

const Picture& Replay::advance(LocalTime now) {
  const bool interrupted = std::exchange(interrupted_, false);
  if (!paused_ && !interrupted) position_ += now - advanced_at_;
  advanced_at_ = now;
  if (position_ >= length() && !paused_) {
    position_ = length();
    paused_ = true;
    interrupt();
  }
  recording_.wind_to(position_);
  Picture& picture = stage_.present({.replica = recording_.replica(),
                                     .now = recording_.room_time(position_),
                                     .behind = snapshot_interval});
  picture.changing = !paused_ || interrupted;
  return picture;
}

SoundUpdate Replay::take_sounds() {
  SoundUpdate update = stage_.soundtrack().take();
  if (paused_) update.cues.clear();
  update.clock_offset =
      recording_.room_time(position_).time_since_epoch() - advanced_at_.time_since_epoch();
  return update;
}

void Replay::toggle_pause() {
  if (paused_ && position_ >= length()) position_ = 0s;
  paused_ = !paused_;
  interrupt();
}

void Replay::seek(Seconds position) {
  position_ = std::clamp(position, Seconds{}, length());
  interrupt();
}

void Replay::interrupt() {
  interrupted_ = true;
  stage_.soundtrack().start_over();
}

}  // namespace lullaby::client
