#pragma once

#include <optional>

#include "client/window/paint/frame.hpp"

namespace lullaby {

// The moving parts of the garden, drawn through its lens.
void draw_night_life(const Frame& frame);
void draw_flowers(const Frame& frame);
void draw_cannon(const Frame& frame);
void draw_arcs(const Frame& frame);
void draw_trails(const Frame& frame);  // With the balls' glow, which would bleach a flower.
void draw_balls(const Frame& frame);
void draw_outlines(const Frame& frame);

// These carry text, and leave the canvas looking through the panels' lens.
void draw_aiming(const Frame& frame, const std::optional<ShotPicture>& latest);
void draw_garden_labels(const Frame& frame);

}  // namespace lullaby
