#include "shared/tune/plain_spaces.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "shared/base/text.hpp"

namespace lullaby {

std::string with_plain_spaces(std::string_view text) {
  namespace utf = boost::locale::utf;
  const auto beyond_ascii = [](char c) { return (c & 0x80) != 0; };
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    auto end = std::find_if(text.begin(), text.end(), beyond_ascii);
    const std::size_t ascii = end - text.begin();
    for (auto next = end; next != text.end() && beyond_ascii(*next); end = next) {
      if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) break;
    }
    const std::size_t valid = end - text.begin() - ascii;
    const std::size_t kept = ascii + valid == 0 ? 1 : ascii;
    plain += text.substr(0, kept);
    if (valid > 0) plain += visible_text(text.substr(kept, valid));
    text.remove_prefix(kept + valid);
  }
  return plain;
}

}  // namespace lullaby
