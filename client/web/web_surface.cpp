#include "client/web/web_surface.hpp"

#include <algorithm>
#include <array>

#include "client/web/imports.hpp"

namespace lullaby::client::web {
namespace {

struct WebTexture final : ui::Texture {
  WebTexture(int width, int height) : id{page_make_texture(width, height)} {}
  WebTexture(const WebTexture&) = delete;
  ~WebTexture() override { page_delete_texture(id); }

  void update(const std::uint8_t* rgba, int left, int top, int width, int height) override {
    page_update_texture(id, rgba, left, top, width, height);
  }

  int id;
};

int id_of(const ui::Texture& texture) { return static_cast<const WebTexture&>(texture).id; }

}  // namespace

int WebSurface::max_texture_side() const { return page_max_texture_side(); }

std::unique_ptr<ui::Texture> WebSurface::make_texture(int width, int height) {
  return std::make_unique<WebTexture>(width, height);
}

void WebSurface::draw(std::span<const ui::Vertex> quads, const ui::Texture& texture, Blend blend) {
  page_draw_quads(quads.data(), static_cast<int>(quads.size() / 4), id_of(texture),
                  blend == Blend::over);
}

void WebSurface::draw_text(std::string_view utf8, int size, int left, int baseline,
                           ui::Rgba colour) {
  // Room for accents, and for letters that lean out of their place.
  const int margin = size / 4 + 1;
  const int ascent = size + margin;
  Line& set = line(utf8, size);
  const int width = std::min(static_cast<int>(set.width) + 2 * margin, 4096);
  const int height = ascent + 2 * margin;
  if (!set.texture) {
    set.texture = make_texture(width, height);
    page_paint_text(id_of(*set.texture), utf8.data(), utf8.size(), size, margin, ascent);
  }

  const auto faded = [&](int part) { return static_cast<std::uint8_t>(part * colour.a / 255); };
  const ui::Rgba tint{faded(colour.r), faded(colour.g), faded(colour.b), colour.a};
  const auto corner = [&](int u, int v) {
    return ui::Vertex{static_cast<float>(left - margin + u),
                      static_cast<float>(baseline - ascent + v), tint, static_cast<float>(u),
                      static_cast<float>(v)};
  };
  draw(std::array{corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)},
       *set.texture, Blend::over);
}

double WebSurface::text_width(std::string_view utf8, int size) const {
  return line(utf8, size).width;
}

WebSurface::Line& WebSurface::line(std::string_view utf8, int size) const {
  constexpr std::size_t most_lines = 2000;
  if (lines_.size() > most_lines) lines_.clear();
  const auto [found, added] = lines_.try_emplace({size, std::string{utf8}});
  if (added) found->second.width = page_measure_text(utf8.data(), utf8.size(), size);
  return found->second;
}

}  // namespace lullaby::client::web
