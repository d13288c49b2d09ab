#pragma once

#include <vector>

#include "server/metrics/metrics.hpp"
#include "server/venue/guest.hpp"

namespace lullaby {

// Brings guests up to a room's latest snapshot. Each difference is encoded once, however many need
// it. Nothing queues: a guest who was passed over gets one larger step later.
class Broadcast {
 public:
  explicit Broadcast(Tally& tally) : tally_{tally} {}

  [[nodiscard]] const std::shared_ptr<const RoomState>& latest() const { return latest_; }
  void publish(std::shared_ptr<const RoomState> snapshot);

  // Returns the bytes sent: none if the guest is up to date or backed up.
  std::size_t serve(Guest& guest);

 private:
  struct Step {
    std::shared_ptr<const RoomState> from;
    WireFrame frame;
  };

  const WireFrame& step_from(const std::shared_ptr<const RoomState>& baseline);

  Tally& tally_;
  std::shared_ptr<const RoomState> latest_;
  Tick previous_tick_;
  std::vector<Step> steps_;
};

}  // namespace lullaby
