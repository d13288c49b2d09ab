#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

#include "client/window/garden/garden_view.hpp"
#include "client/window/meadow/meadow_view.hpp"

namespace lullaby {

// Puts each frame together, and knows when the picture has come to rest.
class Compositor {
 public:
  Compositor(sf::RenderTarget& target, Console& console, bool wordless)
      : console_{console}, canvas_{target}, wordless_{wordless} {}

  void advance(bool disturbed);  // Every frame. disturbed: there has been input.
  [[nodiscard]] bool moving() const;
  void draw();

 private:
  void draw_overlay(const Frame& frame) const;

  Console& console_;
  Canvas canvas_;
  bool wordless_;
  GardenView garden_;
  MeadowView meadow_;

  LocalTime last_frame_;
  LocalTime last_activity_;
  double liveliness_ = 1;  // Falls to 0 as the garden dozes off.
  double idle_time_ = 0;
  Scene shown_scene_ = console_.scene;
  double curtain_ = 0;  // From 0 to 1 and back, to change the scene.
  bool has_played_ = false;
};

}  // namespace lullaby
