#include "client/window/paint/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lullaby {
namespace {

sf::Vector2f to_floats(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

Vec2 normal_between(Vec2 from, Vec2 to) {
  const Vec2 run = to - from;
  return Vec2{run.y, -run.x} / length(run);
}

double width_of(const sf::Text& text) { return text.findCharacterPos(sf::String::InvalidPos).x; }

}  // namespace

void Canvas::draw(const Sprite& sprite, const Placement& placement, Colour tint) {
  const Vec2 size = placement.size;
  const Vec2 along = heading(placement.angle);
  const double up = -lens_.y_sign;  // Sprites stand upright through any lens.
  stamp(cell_for(sprite, std::max(std::abs(size.x), std::abs(size.y))), placement.at,
        Vec2{along.x, along.y * up} * size.x, Vec2{-along.y, along.x * up} * size.y, tint);
}

Cell Canvas::cell_for(const Sprite& sprite, double size) {
  if (const std::optional<Cell> cell = atlas_.find(sprite, size * lens_.scale)) return *cell;
  flush();
  atlas_.start_afresh();
  return atlas_.find(sprite, size * lens_.scale).value();
}

void Canvas::stamp(const Cell& cell, Vec2 at, Vec2 x_axis, Vec2 y_axis, Colour tint) {
  const sf::Color colour = tint.bytes();
  const auto corner = [&](Vec2 Box::* x_end, Vec2 Box::* y_end) {
    const Vec2 place = at + x_axis * (cell.bounds.*x_end).x + y_axis * (cell.bounds.*y_end).y;
    vertex(lens_.to_pixels(place), colour, {(cell.texels.*x_end).x, (cell.texels.*y_end).y});
  };
  corner(&Box::low, &Box::low);
  corner(&Box::high, &Box::low);
  corner(&Box::high, &Box::high);
  corner(&Box::low, &Box::high);
}

void Canvas::fill(const Path& convex, Colour colour) {
  std::vector<Rib> ribs = ribs_of(convex);
  if (ribs.size() < 4) return;
  // Across from side to side, as a fan of slivers would be slow to rasterise.
  const sf::Color bytes = colour.bytes();
  for (std::size_t low = 0, high = ribs.size() - 2; low + 1 < high; ++low, --high) {
    for (const std::size_t i : {low, low + 1, high - 1, high}) vertex(ribs[i].point, bytes);
  }
  const bool inside_out = dot(ribs[0].outward, ribs[ribs.size() / 2].point - ribs[0].point) > 0;
  band(ribs, 0, colour, inside_out ? -1 : 1, clear);
}

void Canvas::stroke(const Path& path, double width, Colour colour) {
  const std::vector<Rib> ribs = ribs_of(path);
  const double pixels = width * lens_.scale;
  const double solid = std::max(pixels - 1, 0.0) / 2;
  colour = colour.faded(pixels);
  band(ribs, -solid, colour, -solid - 1, clear);
  band(ribs, -solid, colour, solid, colour);
  band(ribs, solid, colour, solid + 1, clear);
}

void Canvas::wash(Box box, Colour at_low_y, Colour at_high_y) {
  const Path corners = rectangle(box);
  for (int i = 0; i < 4; ++i) {
    vertex(lens_.to_pixels(corners[i]), (i < 2 ? at_low_y : at_high_y).bytes());
  }
}

void Canvas::cover_window(const sf::Texture& texture, Box extent) {
  flush();
  const sf::Vector2<double> size{texture.getSize()};
  stamp({{{}, {size.x, size.y}}, extent}, {}, {1, 0}, {0, 1}, white);
  send(texture, sf::BlendNone);
}

void Canvas::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
  if (style.colour.cover <= 0) return;
  flush();
  sf::Text text = lettering_.set(utf8, style.size * lens_.scale);
  const double indent = style.align == Align::left ? 0 : width_of(text);
  const Vec2 corner = lens_.to_pixels(at) - Vec2{style.align == Align::centre ? indent / 2 : indent,
                                                 0.65 * text.getCharacterSize()};
  text.setPosition(to_floats({std::round(corner.x), std::round(corner.y)}));
  // Glyphs are not premultiplied.
  const auto [r, g, b, cover] = style.colour;
  text.setFillColor(Colour{r / cover, g / cover, b / cover, cover}.bytes());
  target_.draw(text);
}

double Canvas::text_width(std::string_view utf8, double size) const {
  return width_of(lettering_.set(utf8, size * lens_.scale)) / lens_.scale;
}

void Canvas::flush() {
  send(atlas_.texture(), {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha});
}

void Canvas::send(const sf::Texture& texture, const sf::BlendMode& blend) {
  target_.draw(quads_.data(), used_, sf::Quads, {blend, {}, &texture, nullptr});
  used_ = 0;
}

std::vector<Canvas::Rib> Canvas::ribs_of(const Path& path) const {
  std::vector<Rib> ribs;
  ribs.reserve(path.size());
  for (const Vec2 point : path) {
    const Vec2 pixel = lens_.to_pixels(point);
    if (ribs.empty() || length(pixel - ribs.back().point) > 1e-3) ribs.push_back({pixel, {}});
  }
  if (ribs.size() < 2) return {};

  const std::size_t last = ribs.size() - 1;
  const bool loops = length(ribs[0].point - ribs[last].point) <= 1e-3;
  const auto edge = [&ribs](std::size_t i) {
    return normal_between(ribs[i].point, ribs[i + 1].point);
  };
  Vec2 before = edge(loops ? last - 1 : 0);
  for (std::size_t i = 0; i <= last; ++i) {
    const Vec2 after = i < last ? edge(i) : edge(loops ? 0 : last - 1);
    ribs[i].outward = (before + after) / std::max(1 + dot(before, after), 0.5);
    before = after;
  }
  return ribs;
}

void Canvas::band(const std::vector<Rib>& ribs, double from, Colour inner, double to,
                  Colour outer) {
  const sf::Color inner_bytes = inner.bytes();
  const sf::Color outer_bytes = outer.bytes();
  for (std::size_t i = 1; i < ribs.size(); ++i) {
    vertex(ribs[i - 1].point + ribs[i - 1].outward * from, inner_bytes);
    vertex(ribs[i].point + ribs[i].outward * from, inner_bytes);
    vertex(ribs[i].point + ribs[i].outward * to, outer_bytes);
    vertex(ribs[i - 1].point + ribs[i - 1].outward * to, outer_bytes);
  }
}

void Canvas::vertex(Vec2 pixel, sf::Color colour, Vec2 texel) {
  if (used_ == quads_.size()) quads_.resize(used_ + 4096);
  sf::Vertex& next = quads_[used_++];
  next.position = to_floats(pixel);
  next.color = colour;
  next.texCoords = to_floats(texel);
}

}  // namespace lullaby
