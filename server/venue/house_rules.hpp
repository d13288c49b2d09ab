#pragma once

#include <atomic>
#include <functional>

#include "server/access/keyring.hpp"
#include "server/metrics/metrics.hpp"

namespace lullaby {

// What the venues on all threads have in common.
struct HouseRules {
  const Keyring* keyring = nullptr;  // None: any room, no keys.
  int max_rooms = 1;
  int max_spectators = 1;  // In one room.

  std::function<std::chrono::sys_seconds()> date;

  std::atomic<int> open_rooms = 0;
  Metrics metrics;
};

}  // namespace lullaby
