#pragma once

#include "proto/lullaby.pb.h"
#include "shared/room/command.hpp"

namespace lullaby {

void encode(const Command& command, pb::Command& out);

// Throws InputError, naming the field, for anything out of range.
[[nodiscard]] Command decode(const pb::Command& in);

void encode(Aim aim, pb::Aim& out);
[[nodiscard]] Aim decode(const pb::Aim& in);

}  // namespace lullaby
