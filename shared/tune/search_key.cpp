#include "shared/tune/search_key.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace lullaby {

std::string search_key(std::string_view name) {
  using boost::locale::conv::utf_to_utf;
  constexpr std::string_view plain_from_a_grave =
      "aaaaaaaceeeeiiiidnooooo ouuuuyts"
      "aaaaaaaceeeeiiiidnooooo ouuuuyty";
  std::u32string key;
  for (char32_t c : utf_to_utf<char32_t>(name.data(), name.data() + name.size())) {
    if (c >= U'À' && c <= U'ÿ') c = static_cast<unsigned char>(plain_from_a_grave[c - U'À']);
    if (c >= U'A' && c <= U'Z') c += U'a' - U'A';
    const bool accent_or_quote = (c >= 0x300 && c < 0x370) || (c >= U'‐' && c <= U'…');
    if ((c >= U'a' && c <= U'z') || (c >= U'0' && c <= U'9') || (c > U'ÿ' && !accent_or_quote)) {
      key += c;
    }
  }
  return utf_to_utf<char>(key);
}

}  // namespace lullaby
