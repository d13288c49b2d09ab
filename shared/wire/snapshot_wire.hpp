#pragma once

#include "proto/snapshot.pb.h"
#include "shared/room/room_state.hpp"

namespace lullaby {

// What a reader who knows `baseline`, however old, lacks of `state`. With none, everything.
void encode_snapshot(const RoomState* baseline, const RoomState& state, pb::Snapshot& out);

// The inverse. Throws InputError, leaving `state` unusable, if the snapshot makes no sense.
void apply_snapshot(const pb::Snapshot& in, RoomState& state);

}  // namespace lullaby
