#pragma once

#include <string_view>

#include "shared/notation/sheet/sheet.hpp"

namespace lullaby::abc {

// What a decoration's name or some words direct, as in "^D.C. al Fine". Most direct nothing.
[[nodiscard]] sheet::Direction read_direction(std::string_view words);

}  // namespace lullaby::abc
