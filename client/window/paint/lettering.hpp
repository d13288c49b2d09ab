#pragma once

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Text.hpp>
#include <string_view>

namespace lullaby {

// The fonts that are built into the program.
class Lettering {
 public:
  Lettering();

  // In the rounded font if that has the letters, and otherwise in the one with more alphabets.
  [[nodiscard]] sf::Text set(std::string_view utf8, double pixels) const;

 private:
  sf::Font rounded_;
  sf::Font wide_ranging_;
};

}  // namespace lullaby
