#pragma once

#include <SFML/Window/Window.hpp>
#include <future>
#include <string>
#include <vector>

namespace lullaby::client::desktop {

// Saves pictures of the window in the current folder, without holding up the frames.
class Screenshots {
 public:
  void take(const sf::Window& window);  // Between drawing and display().
  [[nodiscard]] std::vector<std::string> take_news();

 private:
  std::vector<std::future<std::string>> saving_;
};

}  // namespace lullaby::client::desktop
