#pragma once

#include <array>
#include <string_view>

namespace lullaby::abc {

using KeySignature = std::array<int, 7>;  // The sharps on C, D, ... B; flats are negative.

// What lies between a voice as written and as heard.
struct Clef {
  int clef_octaves = 0;  // As in treble-8.
  int octaves = 0;       // octave=
  int semitones = 0;     // transpose=
  bool percussion = false;

  [[nodiscard]] int shift() const { return 12 * (clef_octaves + octaves) + semitones; }
};

// Each changes only what the field mentions, and throws InputError if it cannot be read.
void read_key(std::string_view value, KeySignature& signature, Clef& clef);
void read_voice_properties(std::string_view properties, Clef& clef);

}  // namespace lullaby::abc
