#pragma once

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Text.hpp>
#include <string_view>

namespace lullaby::client::desktop {

// The fonts that are built into the program.
class Fonts {
 public:
  Fonts();

  // In the rounded font if that has the letters, and otherwise in the one with more alphabets.
  [[nodiscard]] sf::Text set(std::string_view utf8, int size) const;

 private:
  sf::Font rounded_;
  sf::Font wide_ranging_;
};

}  // namespace lullaby::client::desktop
