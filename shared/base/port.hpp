#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lullaby {

// Boost.URL's port_number() lets some numbers above 65535 wrap round.
[[nodiscard]] inline std::optional<std::uint16_t> port_from(std::string_view digits) {
  std::uint16_t port = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), port);
  return result.ec == std::errc{} ? std::optional{port} : std::nullopt;
}

}  // namespace lullaby
