#pragma once

#include <string>
#include <string_view>

namespace lullaby {

inline constexpr std::string_view default_room = "home";

// Throws InputError unless this is a short line of text that a URL's path can carry.
void check_room_name(std::string_view name);

// Percent-encodes all but letters, digits, - and _. The result is safe as a URL segment, a file
// name or a word in a log, and no two names give the same result.
[[nodiscard]] std::string escape_room_name(std::string_view name);

}  // namespace lullaby
