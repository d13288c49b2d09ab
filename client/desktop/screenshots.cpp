#include "client/desktop/screenshots.hpp"

#include <fmt/format.h>
#include <png.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <chrono>
#include <filesystem>
#include <stdexcept>

#include "client/native/files/draft.hpp"

namespace lullaby::client::desktop {

namespace {

std::string encode_png(const sf::Image& image) {
  png_image header{.version = PNG_IMAGE_VERSION,
                   .width = image.getSize().x,
                   .height = image.getSize().y,
                   .format = PNG_FORMAT_RGBA};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.getPixelsPtr(), 0,
                                nullptr) == 0) {
    throw std::runtime_error{header.message};
  }
  bytes.resize(size);
  return bytes;
}

std::filesystem::path first_free_name(const std::filesystem::path& folder) {
  for (int number = 1;; ++number) {
    std::filesystem::path path = folder / fmt::format("cannon-lullaby-{:03}.png", number);
    if (!exists(symlink_status(path))) return path;
  }
}

// Returns a line for the player.
std::string save_under_new_name(const sf::Image& image) try {
  const std::string bytes = encode_png(image);
  const std::filesystem::path folder = std::filesystem::current_path();
  Draft draft{folder};
  draft.write(bytes);
  draft.finish();
  const std::filesystem::path path = first_free_name(folder);
  draft.publish_as(path);
  return "Saved " + path.string();
} catch (const std::runtime_error& error) {
  return fmt::format("Cannot save the picture: {}", error.what());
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

}  // namespace lullaby::client::desktop
