#pragma once

#include <optional>

#include "client/ui/widgets/draw_context.hpp"

namespace lullaby::client::ui {

// The moving parts of the garden, drawn through its lens.
void draw_night_life(const DrawContext& ctx);
void draw_flowers(const DrawContext& ctx);
void draw_cannon(const DrawContext& ctx);
void draw_arcs(const DrawContext& ctx);
void draw_trails(const DrawContext& ctx);  // With the balls' glow, which would bleach a flower.
void draw_balls(const DrawContext& ctx);
void draw_outlines(const DrawContext& ctx);

// These carry text, and leave the canvas looking through the panels' lens.
void draw_aiming(const DrawContext& ctx, const std::optional<ShotPicture>& latest);
void draw_garden_labels(const DrawContext& ctx);

}  // namespace lullaby::client::ui
