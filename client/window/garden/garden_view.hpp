#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <optional>

#include "client/window/garden/confetti_view.hpp"
#include "client/window/paint/frame.hpp"

namespace lullaby {

class GardenView {
 public:
  void draw(const Frame& frame);

 private:
  void draw_backdrop(const Frame& frame);
  void paint_backdrop(const ScreenLayout& layout);

  sf::Texture backdrop_;
  Vec2 backdrop_window_;  // The size of window that it was painted for.
  Vec2 last_window_;
  LocalTime resized_at_;
  ConfettiView confetti_;
  std::optional<ShotPicture> shot_;  // Its figures stay for as long as the aiming panel is open.
};

}  // namespace lullaby
