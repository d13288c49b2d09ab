#include "shared/base/text.hpp"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace lullaby {
namespace {

// Besides C0 and C1: the line separators, and the marks that reorder the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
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

}  // namespace lullaby
