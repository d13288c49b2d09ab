#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "shared/base/time.hpp"

namespace lullaby {

// Why a client or a command was turned away.
enum class Cause { key, version, protocol, size, rate, timeout, full, storage, shutdown, command };

// What one thread has counted since it last reported; plain numbers, so the hot path shares
// nothing.
struct Tally {
  std::size_t snapshots = 0;
  std::size_t skipped_snapshots = 0;
  std::size_t bytes = 0;
  int rooms = 0;  // These three are changes.
  int players = 0;
  int spectators = 0;
};

// The Prometheus metrics. Safe from any thread. No label ever holds a user's text.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  void add(const Tally& tally);
  void ticked(Seconds lateness, Seconds cost);
  void refused(Cause cause);
  void storage_failed();

  [[nodiscard]] std::string text() const;

 private:
  struct Series;
  std::unique_ptr<Series> series_;
};

}  // namespace lullaby
