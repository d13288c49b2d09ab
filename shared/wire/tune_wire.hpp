#pragma once

#include "proto/snapshot.pb.h"
#include "shared/garden/score.hpp"

namespace lullaby {

void encode(const Tune& tune, pb::Tune& out);
void encode(const Score& score, pb::Score& out);

// Both throw InputError unless the tune is playable.
[[nodiscard]] Tune decode(const pb::Tune& in);
[[nodiscard]] Score decode(const pb::Score& in);

}  // namespace lullaby
