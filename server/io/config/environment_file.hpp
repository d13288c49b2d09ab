#pragma once

#include <map>
#include <string>
#include <string_view>

namespace lullaby::server {

// The variables that systemd's EnvironmentFile= would set. That is not shell: a value may hold
// spaces and #, nothing is expanded, and a line that makes no sense is passed over.
[[nodiscard]] std::map<std::string, std::string> read_environment_file(std::string_view text);

}  // namespace lullaby::server
