#pragma once

#include <string>
#include <string_view>

namespace lullaby::abc {

// A T: field with its escapes spelled out: Fr\`ere and Fr\u00e8re both give Frère.
[[nodiscard]] std::string decode_title(std::string_view written);

}  // namespace lullaby::abc
