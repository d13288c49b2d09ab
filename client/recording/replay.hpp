#pragma once

#include <utility>

#include "client/recording/tape.hpp"
#include "client/show/show.hpp"
#include "client/show/stage.hpp"

namespace lullaby {

// A recording as a Show. It pauses at the end; unpausing there starts it again.
class Replay final : public Show, public Transport {
 public:
  explicit Replay(Tape tape);

  const Picture& advance(LocalTime now) override;
  SoundUpdate take_sounds() override;
  std::vector<std::string> take_notices() override { return std::exchange(notices_, {}); }
  void submit(Intent /*intent*/) override {}
  Transport* transport() override { return this; }

  void toggle_pause() override;
  void seek(Seconds position) override;
  [[nodiscard]] bool paused() const override { return paused_; }
  [[nodiscard]] Seconds position() const override { return position_; }
  [[nodiscard]] Seconds length() const override { return tape_.length(); }

 private:
  void interrupt();

  Tape tape_;
  Stage stage_;
  Seconds position_{};
  bool paused_ = false;
  bool interrupted_ = true;
  LocalTime advanced_at_;
  std::vector<std::string> notices_;
};

}  // namespace lullaby
