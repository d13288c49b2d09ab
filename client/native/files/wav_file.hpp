#pragma once

#include <filesystem>

#include "shared/tune/tune.hpp"

namespace lullaby::client {

// Writes a playable tune to a WAV file, a pipe or a device. Throws InputError if it cannot, and
// then a file that was there is as it was.
void render_wav(const Tune& playable, const std::filesystem::path& path);

}  // namespace lullaby::client
