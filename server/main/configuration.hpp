#pragma once

#include <CLI/CLI.hpp>

namespace lullaby::server {

// Gives each of the app's options an environment variable, --max-rooms being LULLABY_MAX_ROOMS,
// and adds --config. A flag outranks the environment, which outranks the file.
void accept_environment_and_config(CLI::App& app);

}  // namespace lullaby::server
