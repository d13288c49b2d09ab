#include "client/core/source/source_switch.hpp"

#include <tuple>
#include <utility>

namespace lullaby::client {

void SourceSwitch::replay(Recording recording) {
  next_ = std::make_unique<Replay>(std::move(recording));
}

const Picture& SourceSwitch::advance(LocalTime now) {
  if (next_) {
    replay_ = std::move(*next_);
    next_.reset();
    switched_ = true;
    shown().cue_afresh();
  }
  const Picture& live = room_.advance(now);
  if (!replay_) return live;
  std::ignore = room_.take_sounds();
  return replay_->advance(now);
}

SoundUpdate SourceSwitch::take_sounds() {
  SoundUpdate update = shown().take_sounds();
  if (std::exchange(switched_, false)) update.cancel_pending = true;
  return update;
}

}  // namespace lullaby::client
