#pragma once

#include <cstddef>

#include "shared/room/room_state.hpp"

namespace lullaby::client {

// Holds the contacts that the server reports against the notes that its volleys promised.
struct StrikeAudit {
  std::size_t right = 0;
  std::size_t wrong = 0;  // Each promise broken, and each contact that was never promised.

  // Covers what came after `checked`, which must be less than `afterglow` ago.
  void check(Tick checked, const RoomState& now);
};

}  // namespace lullaby::client
