#pragma once

#include <cmath>
#include <cstdint>

namespace lullaby {

// What players steer is kept in whole millimetres, so prediction and the wire lose nothing.
using Millimetres = std::int32_t;

[[nodiscard]] constexpr double metres(Millimetres length) { return length / 1000.0; }

[[nodiscard]] inline Millimetres millimetres(double length) {
  return static_cast<Millimetres>(std::lround(length * 1000));
}

}  // namespace lullaby
