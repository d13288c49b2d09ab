#pragma once

#include <map>
#include <string>
#include <utility>

#include "client/ui/platform/surface.hpp"

namespace lullaby::client::web {

// WebGL, with each line of text set by the browser into a texture of its own.
class WebSurface final : public ui::Surface {
 public:
  [[nodiscard]] int max_texture_side() const override;
  [[nodiscard]] std::unique_ptr<ui::Texture> make_texture(int width, int height) override;
  void draw(std::span<const ui::Vertex> quads, const ui::Texture& texture, Blend blend) override;
  void draw_text(std::string_view utf8, int size, int left, int baseline, ui::Rgba colour) override;
  [[nodiscard]] double text_width(std::string_view utf8, int size) const override;

  void forget_text() { lines_.clear(); }

 private:
  struct Line {
    double width = 0;
    std::unique_ptr<ui::Texture> texture;  // Once it has been drawn.
  };

  [[nodiscard]] Line& line(std::string_view utf8, int size) const;

  mutable std::map<std::pair<int, std::string>, Line> lines_;
};

}  // namespace lullaby::client::web
