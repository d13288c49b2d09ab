#pragma once

#include <string>
#include <string_view>

namespace lullaby::abc {

// A header's P: field written out: "A(BC)2" gives "ABCBC". Prose, such as "Piano", gives "".
// Throws InputError if the order is too long.
[[nodiscard]] std::string read_play_order(std::string_view value);

}  // namespace lullaby::abc
