#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/source/replay.hpp"
#include "client/core/source/room_source.hpp"

namespace lullaby::client {

// Shows a room, or for a while a recording in its place. The room is followed all along, unheard.
class SourceSwitch {
 public:
  explicit SourceSwitch(RoomSource& room) : room_{room} {}

  [[nodiscard]] RoomSource& room() const { return room_; }

  // Each of these takes effect at the next advance(), until which the last picture stays good.
  void replay(Recording recording);
  void leave_replay() { next_.emplace(); }
  [[nodiscard]] bool has_way_back() const { return replay_ != nullptr; }

  const Picture& advance(LocalTime now);
  [[nodiscard]] SoundUpdate take_sounds();
  [[nodiscard]] std::vector<std::string> take_notices() { return shown().take_notices(); }
  void submit(Intent intent, LocalTime now) { shown().submit(std::move(intent), now); }
  [[nodiscard]] Playback* playback() const { return shown().playback(); }

 private:
  [[nodiscard]] RoomSource& shown() const { return replay_ ? *replay_ : room_; }

  RoomSource& room_;
  std::unique_ptr<Replay> replay_;
  std::optional<std::unique_ptr<Replay>> next_;  // Null for the room.
  bool switched_ = false;
};

}  // namespace lullaby::client
