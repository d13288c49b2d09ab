#pragma once

#include <array>
#include <memory>
#include <string>

#include "client/ui/app/compositor.hpp"
#include "client/ui/input/controls.hpp"
#include "client/ui/platform/platform.hpp"

namespace lullaby::client::ui {

struct AppOptions {
  bool toddler = false;
  SoundSettings sound;
  std::array<std::string, 2> links;  // If this is the host: to play and to watch.
};

// The whole toy, for a window or a page to drive. No call waits, and it reads no clock.
class App {
 public:
  App(Platform& platform, RoomSource& source, const AppOptions& options, LocalTime now);

  void resize(Vec2 pixels);
  void handle(const InputEvent& event, LocalTime now);
  void post_notice(std::string text);
  void set_links(std::array<std::string, 2> links) { ui_.links = std::move(links); }

  // Follows the room, plays its sounds, and draws if anything has changed. Returns whether it drew.
  bool frame(LocalTime now);
  void invalidate() { stale_ = true; }  // The next frame draws in any case.

  [[nodiscard]] const UiState& state() const { return ui_; }

 private:
  void follow_room();

  UiState ui_;
  std::unique_ptr<Controls> controls_;
  Compositor compositor_;
  bool disturbed_ = true;
  bool stale_ = true;
};

}  // namespace lullaby::client::ui
