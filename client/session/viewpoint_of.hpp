#pragma once

#include "client/session/session.hpp"
#include "client/show/viewpoint.hpp"

namespace lullaby {

// The replica must not be empty.
[[nodiscard]] inline Viewpoint viewpoint_of(const Session& session, LocalTime now) {
  constexpr Ticks snapshot_gap_and_jitter{3};
  return {.replica = session.replica(),
          .now = session.clock().room_time(now),
          .ahead = session.lead(),
          .behind = session.clock().delay() + snapshot_gap_and_jitter,
          .seat = session.seat(),
          .pending = session.pending()};
}

}  // namespace lullaby
