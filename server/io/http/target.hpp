#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lullaby::server {

// What a request's target asks for. Whatever comes before /rooms/ is a proxy's prefix.
struct Target {
  std::string_view path;
  std::string_view query;
  std::optional<std::string> room;  // Decoded, but not checked.
  bool own_garden = false;          // The page, with no room.
};

// Browsers leave some characters unescaped that a strict parser would refuse.
[[nodiscard]] Target parse_target(std::string_view target);

}  // namespace lullaby::server
