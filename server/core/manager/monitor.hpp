#pragma once

#include <cstddef>
#include <string_view>

#include "shared/base/time.hpp"

namespace lullaby::server {

// Why a client or a command was turned away.
enum class Cause { key, version, protocol, size, rate, timeout, full, storage, shutdown, command };

// What one thread has counted since it last reported; plain numbers, so the hot path shares
// nothing.
struct Counters {
  std::size_t snapshots = 0;
  std::size_t skipped_snapshots = 0;
  std::size_t bytes = 0;
  int rooms = 0;  // These three are changes.
  int players = 0;
  int spectators = 0;
};

// Hears what the rooms do, for metrics and logs. This one forgets it.
class Monitor {
 public:
  virtual ~Monitor() = default;
  virtual void add(const Counters& /*counters*/) {}
  virtual void ticked(Seconds /*lateness*/, Seconds /*cost*/) {}
  virtual void refused(Cause /*cause*/) {}
  virtual void room_changed(std::string_view /*room*/, bool /*open*/) {}
};

}  // namespace lullaby::server
