#pragma once

#include <cstdint>

namespace lullaby::determinism {

// Each runs a fixed script through one of the shared rules, and returns a hash of all it saw.
[[nodiscard]] std::uint64_t steering();
[[nodiscard]] std::uint64_t ballistics();
[[nodiscard]] std::uint64_t hopper();
[[nodiscard]] std::uint64_t confetti();
[[nodiscard]] std::uint64_t volleys();

}  // namespace lullaby::determinism
