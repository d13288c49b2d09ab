#pragma once

#include <array>
#include <string_view>

namespace lullaby::abc {

using KeySignature = std::array<int, 7>;  // The sharps on C, D, ... B; flats are negative.

// What lies between a voice as written and as heard.
struct Clef {
  int clef_octaves = 0;    // As in treble-8.
  int octaves = 0;         // octave=
  int semitones = 0;       // transpose=
  int midi_semitones = 0;  // %%MIDI transpose
  bool percussion = false;
  bool drum_channel = false;

  [[nodiscard]] bool drums() const { return percussion || drum_channel; }
  [[nodiscard]] int shift() const {
    return 12 * (clef_octaves + octaves) + semitones + midi_semitones;
  }
};

// Each changes only what the field mentions, and throws InputError if it cannot be read.
void read_key(std::string_view value, KeySignature& signature, Clef& clef);
void read_voice_properties(std::string_view properties, Clef& clef);
void read_midi_directive(std::string_view directive, Clef& clef);

}  // namespace lullaby::abc
