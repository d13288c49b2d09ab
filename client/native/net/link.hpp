#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lullaby::client {

// http[s]://HOST[:PORT][/prefix]/rooms/NAME[#KEY], or the same with ws[s].
struct Link {
  bool secure = false;
  std::string host;  // A name or a bare address.
  std::uint16_t port = 0;
  bool has_port = false;  // If not, it is the scheme's usual one.
  std::string authority;  // As written, for the Host header and for messages.
  std::string address;    // http[s]://AUTHORITY[/prefix], which other links begin with.
  std::string target;     // The path to request. The key is never part of it.
  std::string room;
  std::string key;
};

// Finds the first link in the text. Throws InputError, without repeating the key.
[[nodiscard]] Link parse_link(std::string_view text);

}  // namespace lullaby::client
