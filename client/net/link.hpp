#pragma once

#include <string>
#include <string_view>

namespace lullaby {

// ws[s]://HOST[:PORT][/prefix]/rooms/NAME[#KEY]
struct Link {
  bool secure = false;
  std::string host;  // A name or a bare address.
  std::string port;
  std::string authority;  // As written, for the Host header and for messages.
  std::string target;     // The path to request. The key is never part of it.
  std::string room;
  std::string key;
};

// Forgives what pasting adds. Throws InputError, without repeating the key.
[[nodiscard]] Link parse_link(std::string_view text);

}  // namespace lullaby
