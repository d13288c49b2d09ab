#pragma once

#include "client/ui/actions/actions.hpp"
#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

// Carries out a key's or a button's action, or says why not.
void dispatch(UiState& ui, UiAction action);

}  // namespace lullaby::client::ui
