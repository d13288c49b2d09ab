#pragma once

#include "client/input/command.hpp"
#include "client/input/console.hpp"

namespace lullaby {

// Carries out a key's or a button's command, or says why not.
void perform(Console& console, Command command);

}  // namespace lullaby
