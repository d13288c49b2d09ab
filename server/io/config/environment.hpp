#pragma once

#include <cctype>
#include <cstdlib>
#include <string>

namespace lullaby::server {

// LULLABY_MAX_ROOMS for max-rooms.
[[nodiscard]] inline std::string variable_for(const std::string& setting) {
  std::string name = "LULLABY_" + setting;
  for (char& c : name) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return name;
}

// Empty if it is not set.
[[nodiscard]] inline std::string from_environment(const std::string& setting) {
  const char* value = std::getenv(variable_for(setting).c_str());
  return value == nullptr ? "" : value;
}

}  // namespace lullaby::server
