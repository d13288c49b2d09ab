#pragma once

#include "client/core/source/room_source.hpp"
#include "client/ui/widgets/draw_context.hpp"

namespace lullaby::client::ui {

// Everything that lies over the scene, drawn through the panels' lens.
void draw_room_status(const DrawContext& ctx);  // The title, the progress and who is here.
void draw_toolbar(const DrawContext& ctx);
void draw_playback(const DrawContext& ctx, const Playback& playback);
void draw_notices(const DrawContext& ctx);

void draw_help(const DrawContext& ctx);
void draw_links(const DrawContext& ctx);
void draw_tune_chooser(const DrawContext& ctx);
void draw_aim_form(const DrawContext& ctx);
void draw_failure(const DrawContext& ctx);

inline constexpr double toolbar_width = 380;  // At most.

}  // namespace lullaby::client::ui
