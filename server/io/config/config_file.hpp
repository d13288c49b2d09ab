#pragma once

#include <istream>
#include <string>
#include <vector>

#include "shared/base/input_error.hpp"

namespace lullaby::server {

struct ConfigLine {
  int number = 0;
  std::string name;  // As its flag is spelt, without the dashes in front.
  std::string value;

  [[nodiscard]] InputError error(const std::string& cause) const;
};

// The server's NAME = VALUE lines. Throws InputError for any other line, or a name that repeats.
[[nodiscard]] std::vector<ConfigLine> read_config(std::istream& file);

}  // namespace lullaby::server
