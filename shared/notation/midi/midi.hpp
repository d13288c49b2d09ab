#pragma once

#include <string_view>

#include "shared/tune/reading.hpp"

namespace lullaby {

// Whether the bytes begin as a Standard MIDI File does, or its RIFF wrapper.
[[nodiscard]] bool looks_like_midi(std::string_view bytes);

// Every note but the drums. The title may be empty. Throws InputError with the byte offset.
[[nodiscard]] Reading read_midi(std::string_view bytes);

}  // namespace lullaby
