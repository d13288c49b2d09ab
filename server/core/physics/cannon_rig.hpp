#pragma once

#include <array>

#include "server/core/physics/bodies.hpp"
#include "shared/room/playthings.hpp"

namespace lullaby::server {

// The cannon's bodies, and the motors that make them do what the shared rules ask.
class CannonRig {
 public:
  CannonRig(b2World& world, const Cannon& cannon);

  void before_step(const Cannon& cannon);
  void after_step(Tick now, Cannon& cannon);  // Also topples, breaks and rebuilds it.
  [[nodiscard]] bool asleep() const { return !parts_[base_part]->IsAwake(); }

 private:
  void build(const Cannon& cannon);
  void break_apart();

  b2World& world_;
  std::array<b2Body*, cannon_part_count> parts_{};
  std::array<b2RevoluteJoint*, cannon_part_count> motors_{};  // Each joins that part to the base.
  Tick toppled_;
};

}  // namespace lullaby::server
