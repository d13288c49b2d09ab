#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>

#include "shared/base/time.hpp"
#include "shared/base/vec2.hpp"

namespace lullaby::determinism {

// FNV-1a over values, so that neither byte order nor the width of a type can change it.
class Digest {
 public:
  template <typename... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  void add_one(std::integral auto number) {
    const auto bits = static_cast<std::uint64_t>(number);
    for (int shift = 0; shift < 64; shift += 8) {
      hash_ = (hash_ ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
    }
  }

  // To a thousandth, as lengths are sent: maths libraries disagree in the last bit.
  void add_one(double number) { add_one(std::llround(number * 1000)); }
  void add_one(Vec2 v) { add(v.x, v.y); }
  void add_one(Ticks ticks) { add_one(ticks.count()); }
  void add_one(Tick tick) { add_one(tick.time_since_epoch()); }

  std::uint64_t hash_ = 0xcbf29ce484222325;
};

}  // namespace lullaby::determinism
