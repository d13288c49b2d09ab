#include "shared/room/room_name.hpp"

#include <fmt/format.h>

#include <cctype>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {

void check_room_name(std::string_view name) {
  constexpr std::size_t max_bytes = 64;
  if (name.empty() || name != plain_line(name, max_bytes) || name == "." || name == ".." ||
      name.find('/') != std::string_view::npos) {
    throw InputError{fmt::format(
        "a room's name must be 1 to {} bytes of text, with no / and no space at either end",
        max_bytes)};
  }
}

std::string escape_room_name(std::string_view name) {
  std::string escaped;
  for (const unsigned char c : name) {
    if ((c < 0x80 && std::isalnum(c) != 0) || c == '-' || c == '_') {
      escaped += static_cast<char>(c);
    } else {
      escaped += fmt::format("%{:02X}", c);
    }
  }
  return escaped;
}

}  // namespace lullaby
