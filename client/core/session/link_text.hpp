#pragma once

#include <string>
#include <string_view>

namespace lullaby::client {

struct LinkText {
  std::string url;  // Up to the #, and as it was written. Empty if there is no link.
  std::string key;
};

// The first link to a room in whatever was pasted, without the words and punctuation around it.
[[nodiscard]] LinkText find_link(std::string_view pasted);

}  // namespace lullaby::client
