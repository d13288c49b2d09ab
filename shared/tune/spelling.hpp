#pragma once

#include <array>

namespace lullaby {

// The steps of the scale of C: 0 for the letter C or c, up to 6 for B or b.
[[nodiscard]] constexpr int step_of(char letter) { return ((letter | 0x20) - 'a' + 5) % 7; }

// The MIDI number of a white key. Middle C is step 0 of octave 4.
[[nodiscard]] constexpr int natural_pitch(int step, int octave) {
  return 12 * (octave + 1) + std::array{0, 2, 4, 5, 7, 9, 11}.at(step);
}

}  // namespace lullaby
