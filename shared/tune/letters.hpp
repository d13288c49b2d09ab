#pragma once

#include <cstddef>
#include <string_view>

// What the text readers need to know in telling words from notes.
namespace lullaby {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
[[nodiscard]] constexpr bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }
[[nodiscard]] constexpr bool is_note_letter(char c) {
  return (c >= 'A' && c <= 'G') || (c >= 'a' && c <= 'g');
}
[[nodiscard]] constexpr bool is_one_of(char c, std::string_view choices) {
  return choices.find(c) != std::string_view::npos;
}

// The letters, of any alphabet, that the text begins with.
[[nodiscard]] constexpr std::string_view leading_letters(std::string_view text) {
  // In UTF-8, the quotes, dashes and musical signs all begin with the byte E2.
  std::size_t size = 0;
  for (; size < text.size(); ++size) {
    const auto byte = static_cast<unsigned char>(text[size]);
    const bool foreign = byte >= (size == 0 ? 0xc3 : 0x80) && byte != 0xe2;
    if (!foreign && !is_capital(text[size]) && !is_small_letter(text[size])) break;
  }
  return text.substr(0, size);
}

}  // namespace lullaby
