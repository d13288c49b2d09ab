#pragma once

#include "client/window/paint/frame.hpp"

namespace lullaby {

// Everything that lies over the scene, drawn through the panels' lens.
void draw_room_status(const Frame& frame);  // The title, the progress and who is here.
void draw_toolbar(const Frame& frame);
void draw_transport(const Frame& frame, const Transport& transport);
void draw_notices(const Frame& frame);

void draw_help(const Frame& frame);
void draw_links(const Frame& frame);
void draw_tune_chooser(const Frame& frame);
void draw_aim_form(const Frame& frame);

inline constexpr double toolbar_width = 380;  // At most.

}  // namespace lullaby
