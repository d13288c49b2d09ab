#pragma once

#include <string>
#include <string_view>

namespace lullaby::abc {

// The file's text with plain spaces: from Latin-1 if it declares that, and otherwise from UTF-8.
[[nodiscard]] std::string decode_file(std::string_view bytes);

}  // namespace lullaby::abc
