#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace lullaby {

// Any bytes as one trimmed line of valid UTF-8, cut between characters to at most max_bytes.
// What is not UTF-8 is dropped, and control characters become spaces.
[[nodiscard]] std::string plain_line(std::string_view bytes, std::size_t max_bytes);

}  // namespace lullaby
