#include "client/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cstddef>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/platform/platform.hpp"
#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

namespace {

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// So many bytes from one end, or a few fewer so as not to split a character.
std::string_view end_of(std::string_view text, std::size_t bytes, Keep keep) {
  std::size_t cut = keep == Keep::start ? bytes : text.size() - bytes;
  while (cut > 0 && cut < text.size() && continues_character(text[cut]))
    keep == Keep::start ? --cut : ++cut;
  return keep == Keep::start ? text.substr(0, cut) : text.substr(cut);
}

std::string_view most_that_fits(const Canvas& canvas, std::string_view text, double size,
                                double width, Keep keep) {
  constexpr std::size_t widest_line = 400;
  if (text.size() <= widest_line && canvas.text_width(text, size) <= width) return text;
  std::size_t fits = 0;
  for (std::size_t more = 256; more > 0; more /= 2) {
    if (fits + more <= text.size() &&
        canvas.text_width(end_of(text, fits + more, keep), size) <= width)
      fits += more;
  }
  return end_of(text, fits, keep);
}

}  // namespace

Vec2 panel_point(const DrawContext& ctx, Vec2 garden_point) {
  const ScreenLayout& layout = ctx.ui.layout;
  return layout.panels.from_pixels(layout.garden.to_pixels(garden_point));
}

std::string shortened(const Canvas& canvas, std::string_view text, double size, double width,
                      Keep keep) {
  const std::string part{most_that_fits(canvas, text, size, width - size, keep)};
  if (part.size() == text.size()) return std::string{text};
  return keep == Keep::start ? part + "…" : "…" + part;
}

std::vector<std::string> wrapped(const Canvas& canvas, std::string_view text, double size,
                                 double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view line = most_that_fits(canvas, text, size, width, Keep::start);
    if (line.empty()) break;
    if (line.size() < text.size() && line.rfind(' ') != std::string_view::npos)
      line = line.substr(0, line.rfind(' ') + 1);
    lines.emplace_back(line);
    text.remove_prefix(line.size());
  }
  return lines;
}

void draw_tag(const DrawContext& ctx, std::string_view text, Vec2 centre, Colour colour,
              double size) {
  Canvas& canvas = ctx.canvas;
  const Vec2 extent{canvas.text_width(text, size) + 1.4 * size, 1.75 * size};
  const double inset = extent.x / 2 + 6;
  centre.x = std::max(inset, std::min(centre.x, canvas.lens().visible.high.x - inset));
  canvas.fill(rounded(box_around(centre, extent), extent.y / 2), colour.faded(0.94));
  canvas.text(text, centre, {size, palette::plum, Align::centre});
}

void draw_card(const DrawContext& ctx, Box box) {
  Canvas& canvas = ctx.canvas;
  ctx.obscure(box);
  canvas.stroke(placed(rounded(box, 20), {{0, 3}}), 7, palette::night.faded(0.3));
  canvas.fill(rounded(box, 20), palette::cream);
  canvas.stroke(rounded(box.grown(-7), 14), 1.5, rgb(0xe8c88c));
  draw_icon_button(ctx, {box.high.x - 10, box.low.y + 10}, 17, art::plus_icon,
                   {ActionId::close_panel}, palette::berry, radians(45));
}

Box draw_dialog(const DrawContext& ctx, std::string_view title, Vec2 size) {
  Canvas& canvas = ctx.canvas;
  const Box window = canvas.lens().visible;
  ctx.obscure(window, {ActionId::close_panel});
  const Box box = box_around(window.centre(), size);
  draw_card(ctx, box);
  const Vec2 middle{box.centre().x, box.low.y + 38};
  const double reach = canvas.text_width(title, 26) / 2;
  for (const double side : {-1, 1}) {
    canvas.draw(art::little_star, {middle + Vec2{side * (reach + 24), 0}, 11, side * 0.2},
                rgb(0xf5b83d));
    canvas.draw(art::little_star, {middle + Vec2{side * (reach + 46), 3}, 6, -side * 0.2},
                rgb(0xf5a0a0));
  }
  ctx.read_out(box_around(middle, {2 * reach, 30}), title);
  canvas.text(title, middle, {26, palette::plum, Align::centre});
  return {box.low + Vec2{26, 68}, box.high - Vec2{26, 20}};
}

void draw_button(const DrawContext& ctx, Box box, std::string_view label, UiAction action,
                 Colour colour, std::string_view detail) {
  if (action.id == ActionId::none) ctx.read_out(box, label);
  const bool pointed_at = action.id != ActionId::none && ctx.offer(box, action, detail);
  ctx.canvas.fill(rounded(box, 12), mix(colour, white, pointed_at ? 0.3 : 0));
  ctx.canvas.text(shortened(ctx.canvas, label, 17, box.size().x), box.centre(),
                  {17, palette::plum, Align::centre});
}

void draw_icon_button(const DrawContext& ctx, Vec2 centre, double radius, const Sprite& icon,
                      UiAction action, Colour colour, double icon_angle, std::string_view detail) {
  const bool pointed_at = ctx.offer(Box{centre, centre}.grown(radius + 3), action, detail);
  ctx.canvas.draw(art::disc, {centre, radius}, mix(colour, white, pointed_at ? 0.22 : 0));
  ctx.canvas.draw(icon, {centre, radius * 0.56, icon_angle}, palette::cream);
}

void draw_text_field(const DrawContext& ctx, Box box, UiAction action, std::string_view detail,
                     const TextField& field, bool focused, std::string_view hint) {
  constexpr double size = 18;
  Canvas& canvas = ctx.canvas;
  canvas.fill(rounded(box, 10), white);
  canvas.stroke(rounded(box, 10), 2, focused ? rgb(0x8a6fd0) : card_shade);
  ctx.offer_as(Hotspot::Kind::field, box, action, detail).value = field.text();
  if (ctx.ui.platform.abilities().native_fields) return;

  const std::string shown = shortened(canvas, field.text(), size, box.size().x - 10, Keep::end);
  const Vec2 start{box.low.x + 11, box.centre().y};
  const Vec2 end = start + Vec2{canvas.text_width(shown, size) + 1, 0};
  const Vec2 half_line{0, 11};
  if (focused && field.selected()) {
    canvas.fill(rounded(Box{start - half_line, end + half_line}.grown(2), 4), rgb(0xded2ff));
  } else if (focused) {
    canvas.stroke({end - half_line, end + half_line}, 2, palette::plum);
  }
  canvas.text(shown, start, {size, palette::plum});
  if (shown.empty()) canvas.text(hint, start + Vec2{6, 0}, {16, faint_ink});
}

void draw_sign(const DrawContext& ctx, std::string_view label, Vec2 foot, double height) {
  const double up = -ctx.canvas.lens().y_sign * height;
  const bool pointed_at =
      ctx.offer({foot - Vec2{0.7 * height, 0}, foot + Vec2{0.7 * height, 1.2 * up}},
                {ActionId::switch_scene});
  ctx.canvas.draw(art::signpost, {foot, height}, white.shaded(pointed_at ? 1 : 0.92));
  ctx.canvas.text(label, foot + Vec2{0, 0.745 * up},
                  {0.24 * height, palette::cocoa, Align::centre});
}

}  // namespace lullaby::client::ui
