#pragma once

namespace lullaby {

// What SFML cannot ask the X server.

[[nodiscard]] bool display_answers();

// Whether one key makes both of these Latin-1 characters, as 4 and ' on a French keyboard.
[[nodiscard]] bool share_a_key(char first, char second);

}  // namespace lullaby
