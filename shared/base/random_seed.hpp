#pragma once

#include <cstdint>
#include <random>

namespace lullaby {

// From the system's device, for the programs to hand to the rules, which never pick a seed
// themselves.
[[nodiscard]] inline std::uint64_t random_seed(auto&& device) {
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

}  // namespace lullaby
