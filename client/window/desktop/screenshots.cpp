#include "client/window/desktop/screenshots.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace lullaby {

namespace {

// Returns a line for the player.
std::string save_under_new_name(const sf::Image& image) {
  for (int number = 1;; ++number) {
    std::error_code ignored;
    const std::string path =
        std::filesystem::absolute(fmt::format("cannon-lullaby-{:03}.png", number), ignored);
    // Creating the file exclusively claims the name, even against another window.
    if (std::FILE* claim = std::fopen(path.c_str(), "wx")) {
      std::fclose(claim);
      if (image.saveToFile(path)) return "Saved " + path;
      std::filesystem::remove(path, ignored);
      return "Cannot write " + path;
    }
    if (errno != EEXIST) {
      return fmt::format("Cannot save {}: {}", path, std::generic_category().message(errno));
    }
  }
}

}  // namespace

void Screenshots::take(const sf::Window& window) {
  sf::Texture copy;
  copy.create(window.getSize().x, window.getSize().y);
  copy.update(window);
  saving_.push_back(std::async(std::launch::async, save_under_new_name, copy.copyToImage()));
}

std::vector<std::string> Screenshots::take_news() {
  std::vector<std::string> news;
  while (!saving_.empty() &&
         saving_.front().wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
    news.push_back(saving_.front().get());
    saving_.erase(saving_.begin());
  }
  return news;
}

}  // namespace lullaby
