#include "shared/base/text.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <utility>

namespace lullaby {
namespace {

// Besides C0 and C1: the line separators, and the marks that reorder the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

using Span = std::pair<char32_t, char32_t>;

bool is_among(char32_t c, std::initializer_list<Span> spans) {
  return std::any_of(spans.begin(), spans.end(),
                     [c](Span span) { return c >= span.first && c <= span.second; });
}

// Unicode's Default_Ignorable_Code_Point.
bool is_ignorable(char32_t c) {
  return is_among(c, {{0xad, 0xad},
                      {0x34f, 0x34f},
                      {0x61c, 0x61c},
                      {0x115f, 0x1160},
                      {0x17b4, 0x17b5},
                      {0x180b, 0x180f},
                      {0x200b, 0x200f},
                      {0x202a, 0x202e},
                      {0x2060, 0x206f},
                      {0x3164, 0x3164},
                      {0xfe00, 0xfe0f},
                      {0xfeff, 0xfeff},
                      {0xffa0, 0xffa0},
                      {0xfff0, 0xfff8},
                      {0x1bca0, 0x1bca3},
                      {0x1d173, 0x1d17a},
                      {0xe0000, 0xe0fff}});
}

// Unicode's space separators, and Braille's empty cell.
bool is_blank(char32_t c) {
  return is_among(c, {{0xa0, 0xa0},
                      {0x1680, 0x1680},
                      {0x2000, 0x200a},
                      {0x202f, 0x202f},
                      {0x205f, 0x205f},
                      {0x2800, 0x2800},
                      {0x3000, 0x3000}});
}

}  // namespace

std::string plain_line(std::string_view bytes, std::size_t max_bytes) {
  using Utf8 = boost::locale::utf::utf_traits<char>;
  std::string line;
  for (auto next = bytes.begin(); next != bytes.end();) {
    const auto first = next;
    char32_t c = Utf8::decode(next, bytes.end());
    if (!boost::locale::utf::is_valid_codepoint(c)) {
      next = first + 1;
      continue;
    }
    if (is_control(c)) c = U' ';
    if (c == U' ' && line.empty()) continue;
    if (line.size() + Utf8::width(c) > max_bytes) break;
    Utf8::encode(c, std::back_inserter(line));
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

std::string visible_text(std::string_view utf8) {
  using boost::locale::conv::utf_to_utf;
  std::u32string visible;
  for (const char32_t c : utf_to_utf<char32_t>(std::string{utf8})) {
    if (!is_ignorable(c)) visible += is_blank(c) || is_control(c) ? U' ' : c;
  }
  return utf_to_utf<char>(visible);
}

std::string appearance_of(std::string_view utf8) {
  std::string looks;
  for (const char c : visible_text(utf8)) {
    if (c != ' ') looks += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return looks;
}

std::string as_sentence(std::string phrase) {
  if (!phrase.empty() && phrase[0] >= 'a' && phrase[0] <= 'z') phrase[0] -= 'a' - 'A';
  return phrase + '.';
}

}  // namespace lullaby
