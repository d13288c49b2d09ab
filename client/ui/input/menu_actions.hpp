#pragma once

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// What the menu does that takes more than a line.
void show_own_name(UiState& ui);
void commit_name(UiState& ui);  // Does nothing unless it has been edited.
void start_recording(UiState& ui);
void save_recording(UiState& ui);  // Does nothing unless one is under way.

}  // namespace lullaby::client::ui
