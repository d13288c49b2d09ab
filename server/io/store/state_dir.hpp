#pragma once

#include "server/io/store/files.hpp"

namespace lullaby::server {

// $STATE_DIRECTORY (from systemd), or cannon-lullaby in the user's XDG state directory.
[[nodiscard]] std::filesystem::path default_state_dir();

// Makes the directory this server's own for as long as the result lives, and clears up after the
// last one. Throws InputError if another server has it.
[[nodiscard]] Descriptor claim_state_dir(const std::filesystem::path& dir);

}  // namespace lullaby::server
