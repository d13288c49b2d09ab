#pragma once

#include <string_view>

#include "shared/notation/abc/transcriber.hpp"

namespace lullaby::abc {

// Writes down one line of music. If it throws InputError, `place` points at the cause.
void read_music(std::string_view line, Transcriber& transcriber, const char*& place);

}  // namespace lullaby::abc
