#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace lullaby::client::ui {

struct Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;
};

struct Vertex {
  float x;  // In pixels from the top left.
  float y;
  Rgba colour;  // Premultiplied, as textures are.
  float u;      // In texels.
  float v;
};

class Texture {
 public:
  virtual ~Texture() = default;
  virtual void update(const std::uint8_t* rgba, int left, int top, int width, int height) = 0;
};

// All that a platform must be able to draw.
class Surface {
 public:
  enum class Blend { over, replace };

  virtual ~Surface() = default;

  [[nodiscard]] virtual int max_texture_side() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Texture> make_texture(int width, int height) = 0;
  virtual void draw(std::span<const Vertex> quads, const Texture& texture, Blend blend) = 0;

  // One line, in type of `size` pixels. The colour is not premultiplied.
  virtual void draw_text(std::string_view utf8, int size, int left, int baseline, Rgba colour) = 0;
  [[nodiscard]] virtual double text_width(std::string_view utf8, int size) const = 0;
};

}  // namespace lullaby::client::ui
