#pragma once

#include <stdexcept>
#include <string>

#include "server/core/physics/physics.hpp"

namespace lullaby::server {

// For our own mistakes. Bad input gets a refusal instead.
inline void expect(bool holds, const char* invariant) {
  if (!holds) throw std::logic_error{std::string{"broken invariant: "} + invariant};
}

// What is true of a room between any two ticks.
void check_state(const RoomState& state, Tick now, const Physics& physics);

}  // namespace lullaby::server
