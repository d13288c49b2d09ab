#pragma once

#include "proto/meadow.pb.h"
#include "shared/meadow/meadow.hpp"

namespace lullaby {

void encode(const Meadow& meadow, pb::Meadow& message);

// Exactly what was encoded. Values that the rules cannot produce are brought into range.
[[nodiscard]] Meadow decode(const pb::Meadow& message);

}  // namespace lullaby
