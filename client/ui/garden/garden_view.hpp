#pragma once

#include <optional>

#include "client/ui/garden/confetti_view.hpp"
#include "client/ui/geometry/screen_layout.hpp"
#include "client/ui/widgets/draw_context.hpp"

namespace lullaby::client::ui {

class GardenView {
 public:
  void draw(const DrawContext& ctx);
  void forget_textures() { backdrop_.reset(); }

 private:
  void draw_backdrop(const DrawContext& ctx);
  void paint_backdrop(Surface& surface, const ScreenLayout& layout);

  std::unique_ptr<Texture> backdrop_;
  Vec2 backdrop_texels_;
  Vec2 backdrop_window_;  // The size of window that it was painted for.
  Vec2 last_window_;
  LocalTime resized_at_;
  ConfettiView confetti_;
  std::optional<ShotPicture> shot_;  // Its figures stay for as long as the aiming panel is open.
};

}  // namespace lullaby::client::ui
