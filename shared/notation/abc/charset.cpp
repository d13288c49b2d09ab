#include "shared/notation/abc/charset.hpp"

#include <boost/locale/encoding_utf.hpp>

#include "shared/notation/abc/lines.hpp"
#include "shared/notation/abc/scan.hpp"
#include "shared/tune/plain_spaces.hpp"

namespace lullaby::abc {
namespace {

bool declares_latin_1(std::string_view bytes) {
  if (bytes.find("abc-charset") == std::string_view::npos) return false;
  while (!bytes.empty()) {
    Line line = take_line(bytes);
    if (line.field == 'I' &&
        take<TAO_PEGTL_STRING("abc-charset"), peg::star<peg::blank>>(line.text)) {
      return take<TAO_PEGTL_ISTRING("iso-8859-1"), peg::eof>(line.text).has_value();
    }
  }
  return false;
}

}  // namespace

std::string decode_file(std::string_view bytes) {
  if (!declares_latin_1(bytes)) return with_plain_spaces(bytes);
  std::u32string code_points;  // Latin-1 is the first 256 of Unicode.
  for (const char byte : bytes) code_points += static_cast<unsigned char>(byte);
  return with_plain_spaces(boost::locale::conv::utf_to_utf<char>(code_points));
}

}  // namespace lullaby::abc
