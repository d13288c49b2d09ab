#include "client/desktop/sfml_surface.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <cstddef>

namespace lullaby::client::desktop {
namespace {

// So vertices pass to OpenGL as they are.
static_assert(sizeof(ui::Vertex) == sizeof(sf::Vertex) &&
              offsetof(ui::Vertex, colour) == offsetof(sf::Vertex, color) &&
              offsetof(ui::Vertex, u) == offsetof(sf::Vertex, texCoords));

struct SfmlTexture final : ui::Texture {
  void update(const std::uint8_t* rgba, int left, int top, int width, int height) override {
    texture.update(rgba, width, height, left, top);
  }

  sf::Texture texture;
};

}  // namespace

int SfmlSurface::max_texture_side() const {
  return static_cast<int>(sf::Texture::getMaximumSize());
}

std::unique_ptr<ui::Texture> SfmlSurface::make_texture(int width, int height) {
  auto made = std::make_unique<SfmlTexture>();
  made->texture.create(width, height);
  made->texture.setSmooth(true);
  return made;
}

void SfmlSurface::draw(std::span<const ui::Vertex> quads, const ui::Texture& texture, Blend blend) {
  const sf::BlendMode over{sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
  target_.draw(reinterpret_cast<const sf::Vertex*>(quads.data()), quads.size(), sf::Quads,
               {blend == Blend::over ? over : sf::BlendNone,
                {},
                &static_cast<const SfmlTexture&>(texture).texture,
                nullptr});
}

void SfmlSurface::draw_text(std::string_view utf8, int size, int left, int baseline,
                            ui::Rgba colour) {
  sf::Text text = fonts_.set(utf8, size);
  text.setPosition(static_cast<float>(left), static_cast<float>(baseline - size));
  text.setFillColor({colour.r, colour.g, colour.b, colour.a});
  target_.draw(text);
}

double SfmlSurface::text_width(std::string_view utf8, int size) const {
  return fonts_.set(utf8, size).findCharacterPos(sf::String::InvalidPos).x;
}

}  // namespace lullaby::client::desktop
