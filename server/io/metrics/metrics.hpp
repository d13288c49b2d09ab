#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "server/core/manager/monitor.hpp"

namespace lullaby::server {

// The Prometheus metrics. Safe from any thread. No label ever holds a user's text.
class Metrics final : public Monitor {
 public:
  Metrics();
  ~Metrics() override;

  void add(const Counters& counters) override;
  void ticked(Seconds lateness, Seconds cost) override;
  void refused(Cause cause) override;
  void room_changed(std::string_view room, bool open) override;
  void storage_failed();

  [[nodiscard]] std::string text() const;

 private:
  struct Series;
  std::unique_ptr<Series> series_;
};

}  // namespace lullaby::server
