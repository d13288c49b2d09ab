#pragma once

#include <functional>
#include <string_view>

#include "shared/tune/tune.hpp"

namespace lullaby::client {

// A playable tune as the garden would sound it, in 16-bit stereo, from its first note until the
// last has died away. The bytes come in pieces, in order.
void encode_wav(const Tune& playable, const std::function<void(std::string_view)>& write);

}  // namespace lullaby::client
