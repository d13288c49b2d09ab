#include "shared/tune/text_place.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/base/text.hpp"

namespace lullaby {
namespace {

bool begins_character(char byte) { return (byte & 0xc0) != 0x80; }

}  // namespace

TextPlace place_in(std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  std::size_t column = 1;
  for (std::size_t i = 0; i < offset; ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) {
      ++line;
      column = 1;
    } else if (begins_character(text[i])) {
      ++column;
    }
  }
  return {line, column};
}

InputError error_at(std::string_view text, std::size_t offset, std::string_view cause) {
  const TextPlace place = place_in(text, offset);
  return InputError{fmt::format("line {}, column {}: {}", place.line, place.column, cause)};
}

std::string quote_first_character(std::string_view text) {
  const std::string_view bytes =
      text.substr(0, std::find_if(text.begin() + 1, text.end(), begins_character) - text.begin());
  const std::string shown = plain_line(bytes.substr(0, 4), 4);
  if (shown.empty()) return fmt::format("byte 0x{:02x}", static_cast<unsigned char>(text[0]));
  return fmt::format("'{}'", shown);
}

}  // namespace lullaby
