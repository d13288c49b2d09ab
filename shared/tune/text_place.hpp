#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "shared/base/input_error.hpp"

namespace lullaby {

struct TextPlace {
  std::size_t line = 1;
  std::size_t column = 1;  // Counts characters.
};

[[nodiscard]] TextPlace place_in(std::string_view text, std::size_t offset);

// "line 3, column 14: cause", for a byte offset into the text.
[[nodiscard]] InputError error_at(std::string_view text, std::size_t offset,
                                  std::string_view cause);

// The first character of some text, in quotes, or its byte's value if it cannot be shown.
[[nodiscard]] std::string quote_first_character(std::string_view text);

}  // namespace lullaby
