#pragma once

#include <cstdint>

namespace lullaby {

// SplitMix64 with its own distributions, since those of <random> differ between libraries.
class Dice {
 public:
  explicit constexpr Dice(std::uint64_t seed) : state_{seed} {}

  // Uniform, from low up to but not including high.
  constexpr double between(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
  }

  // Triangular: most often near the middle.
  constexpr double around(double middle, double reach) {
    const double first = between(0, reach);
    return middle + first - between(0, reach);
  }

  constexpr int below(int count) { return static_cast<int>(between(0, count)); }

 private:
  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace lullaby
