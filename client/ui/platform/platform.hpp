#pragma once

#include <string>

#include "client/core/sound/sound_output.hpp"
#include "client/core/tunes/library.hpp"
#include "client/ui/platform/surface.hpp"

namespace lullaby::client::ui {

// All that the interface needs from a window or a page. The connection is behind the RoomSource,
// and input is handed to the App.
class Platform {
 public:
  virtual ~Platform() = default;

  [[nodiscard]] virtual Surface& surface() = 0;
  [[nodiscard]] virtual SoundOutput& sound() = 0;
  [[nodiscard]] virtual const TuneStorage& tunes() const = 0;

  virtual void copy(const std::string& text) = 0;
  [[nodiscard]] virtual std::u32string clipboard() = 0;
  virtual void take_screenshot() = 0;  // Of the next frame.
  virtual void quit() = 0;
};

}  // namespace lullaby::client::ui
