#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace lullaby {

// Any bytes as one trimmed line of valid UTF-8, cut between characters to at most max_bytes.
// What is not UTF-8 is dropped, and control characters become spaces.
[[nodiscard]] std::string plain_line(std::string_view bytes, std::size_t max_bytes);

// Without the characters that take no room, and with every kind of space or control as ' '.
[[nodiscard]] std::string visible_text(std::string_view utf8);

// The same for texts that differ only in what cannot be seen, in spaces, or in ASCII case.
[[nodiscard]] std::string appearance_of(std::string_view utf8);

// With a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string phrase);

}  // namespace lullaby
