#pragma once

#include <filesystem>

#include "shared/tune/tune.hpp"

namespace lullaby {

// Writes a playable tune as the garden would sound it, in 16-bit stereo, from its first note until
// the last has died away. Throws InputError if the file cannot be written.
void render_wav(const Tune& playable, const std::filesystem::path& path);

}  // namespace lullaby
