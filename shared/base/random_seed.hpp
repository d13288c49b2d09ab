#pragma once

#include <cstdint>
#include <random>

namespace lullaby {

// For the programs to hand to the rules, which never pick a seed themselves.
[[nodiscard]] inline std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

}  // namespace lullaby
