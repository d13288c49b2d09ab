#pragma once

#include <string>
#include <string_view>

namespace lullaby {

// Text as it looks: every kind of space is ' ', and what takes no room is gone. ASCII stays as it
// is, and so do bytes that are not UTF-8, for a reader to name.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);

}  // namespace lullaby
