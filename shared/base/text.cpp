#include "shared/base/text.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace lullaby {
namespace {

// Besides C0 and C1: the line separators, and the marks that reorder the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string plain_line(std::string_view bytes, std::size_t max_bytes) {
  using boost::locale::conv::utf_to_utf;
  std::string line;
  for (char32_t c : utf_to_utf<char32_t>(bytes.data(), bytes.data() + bytes.size())) {
    if (is_control(c)) c = U' ';
    if (c == U' ' && line.empty()) continue;
    const std::string encoded = utf_to_utf<char>(&c, &c + 1);
    if (line.size() + encoded.size() > max_bytes) break;
    line += encoded;
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

}  // namespace lullaby
