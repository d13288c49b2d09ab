#pragma once

#include "shared/room/room_state.hpp"

namespace lullaby::client::ctl {

// Each prints, as JSON lines, what has happened between two states.
void print_strikes(const RoomState& before, const RoomState& now);
void print_all_events(const RoomState& before, const RoomState& now);

void print_shot(const Shot& shot, const RoomState& state);
void print_scene(const RoomState& state);  // For someone who has just arrived.

}  // namespace lullaby::client::ctl
