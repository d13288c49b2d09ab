#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "client/ui/paint/pen.hpp"

namespace lullaby::client::ui {

// A small picture, in its own units with y up.
struct Sprite {
  Box bounds;
  void (*paint)(Pen&);
};

// One painting of a sprite.
struct Cell {
  Box texels;
  Box bounds;  // What they show, in the sprite's units.
};

// One texture that holds every sprite, each painted when it is first wanted at about a size.
// So art is sharp in any window, and needs no mipmaps, which software rasterisers are slow at.
class Atlas {
 public:
  static constexpr Vec2 white_texel{2, 2};  // For shapes of plain colour.

  explicit Atlas(Surface& surface) : surface_{surface} { start_afresh(); }

  // Nothing if the texture is full.
  [[nodiscard]] std::optional<Cell> find(const Sprite& sprite, double pixels_per_unit);
  void start_afresh();  // Forgets every cell, and grows the texture if it may.
  void forget();        // The same, at the size that it has.
  [[nodiscard]] const Texture& texture() const { return *texture_; }

 private:
  static constexpr int size_steps = 15;  // Half an octave each, from 8 to 1024 pixels.

  [[nodiscard]] std::optional<Cell> paint(const Sprite& sprite, double pixels_per_unit);

  Surface& surface_;
  std::unique_ptr<Texture> texture_;
  std::unordered_map<const Sprite*, std::array<std::optional<Cell>, size_steps>> cells_;
  int side_ = 1024;
  int shelf_top_ = 0;
  int shelf_bottom_ = 0;
  int shelf_used_ = 0;
};

}  // namespace lullaby::client::ui
