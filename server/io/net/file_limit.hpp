#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <limits>

namespace lullaby::server {

// Returns how many descriptors the process may now have. The usual soft limit of 1,024 is there for
// select(), which nothing here uses.
inline int raise_file_limit() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return static_cast<int>(std::min<rlim_t>(limit.rlim_cur, std::numeric_limits<int>::max()));
}

}  // namespace lullaby::server
