#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <string>

#include "client/input/console.hpp"
#include "client/window/desktop/screenshots.hpp"

namespace lullaby {

// The window itself, and its dealings with the rest of the desktop.
class SfmlDesktop final : public Desktop {
 public:
  SfmlDesktop(const std::string& title, bool full_screen);

  void quit() override { quitting_ = true; }
  void take_screenshot() override { wants_screenshot_ = true; }
  void copy(const std::string& text) override;
  [[nodiscard]] std::u32string clipboard() override;

  [[nodiscard]] bool quitting() const { return quitting_; }
  [[nodiscard]] Vec2 size() const;
  [[nodiscard]] sf::RenderWindow& window() { return window_; }
  [[nodiscard]] Screenshots& screenshots() { return screenshots_; }

  void begin_frame();
  void end_frame();

 private:
  sf::RenderWindow window_;
  Screenshots screenshots_;
  bool quitting_ = false;
  bool wants_screenshot_ = false;
};

}  // namespace lullaby
