#pragma once

#include <optional>
#include <string>

#include "server/core/manager/monitor.hpp"

namespace lullaby::server {

// Why the server ends a connection.
struct Farewell {
  std::optional<Cause> cause;  // For the metrics; none if nobody was refused.
  std::string reason;
  bool try_again = false;
};

}  // namespace lullaby::server
