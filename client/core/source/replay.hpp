#pragma once

#include <utility>

#include "client/core/recording/recording.hpp"
#include "client/core/source/room_source.hpp"
#include "client/core/stage/stage.hpp"

namespace lullaby::client {

// A recording as a RoomSource. It pauses at the end; unpausing there starts it again.
class Replay final : public RoomSource, public Playback {
 public:
  explicit Replay(Recording recording);

  const Picture& advance(LocalTime now) override;
  SoundUpdate take_sounds() override;
  void cue_afresh() override { interrupt(); }
  std::vector<std::string> take_notices() override { return std::exchange(notices_, {}); }
  void submit(Intent /*intent*/, LocalTime /*now*/) override {}
  Playback* playback() override { return this; }

  void toggle_pause() override;
  void seek(Seconds position) override;
  [[nodiscard]] bool paused() const override { return paused_; }
  [[nodiscard]] Seconds position() const override { return position_; }
  [[nodiscard]] Seconds length() const override { return recording_.length(); }

 private:
  void interrupt();

  Recording recording_;
  Stage stage_;
  Seconds position_{};
  bool paused_ = false;
  bool interrupted_ = true;
  LocalTime advanced_at_;
  std::vector<std::string> notices_;
};

}  // namespace lullaby::client
