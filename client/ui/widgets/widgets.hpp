#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/state/text_field.hpp"
#include "client/ui/widgets/draw_context.hpp"

namespace lullaby::client::ui {

// The pieces that panels and labels are made of. They use the panels' lens, but for the sign.

inline constexpr Colour faint_ink = rgb(0x846f92);
inline constexpr Colour card_shade = rgb(0xf1e0c0);
inline constexpr Colour dusk_glass = rgb(0x171a48).faded(0.62);

[[nodiscard]] Vec2 panel_point(const DrawContext& ctx, Vec2 garden_point);

enum class Keep { start, end };
// The text, with an ellipsis in place of what does not fit.
[[nodiscard]] std::string shortened(const Canvas& canvas, std::string_view text, double size,
                                    double width, Keep keep = Keep::start);
[[nodiscard]] std::vector<std::string> wrapped(const Canvas& canvas, std::string_view text,
                                               double size, double width);

// Dark text on a coloured pill, moved aside if it would leave the window.
void draw_tag(const DrawContext& ctx, std::string_view text, Vec2 centre, Colour colour,
              double size = 15);
void draw_card(const DrawContext& ctx, Box box);  // With a button that closes it.
// A titled card in the middle of the window. A touch outside closes it.
Box draw_dialog(const DrawContext& ctx, std::string_view title, Vec2 size);

void draw_button(const DrawContext& ctx, Box box, std::string_view label, UiAction action,
                 Colour colour, std::string_view detail = {});
void draw_icon_button(const DrawContext& ctx, Vec2 centre, double radius, const Sprite& icon,
                      UiAction action, Colour colour, double icon_angle = 0,
                      std::string_view detail = {});
void draw_text_field(const DrawContext& ctx, Box box, UiAction action, std::string_view detail,
                     const TextField& field, bool focused, std::string_view hint = {});

// The signpost to the other scene, through any lens.
void draw_sign(const DrawContext& ctx, std::string_view label, Vec2 foot, double height);

}  // namespace lullaby::client::ui
