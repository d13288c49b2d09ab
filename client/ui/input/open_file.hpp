#pragma once

#include <string>

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// Replays a recording, or keeps and chooses a tune, or says why it can do neither.
void open_file(UiState& ui, const std::string& name, std::string bytes);

}  // namespace lullaby::client::ui
