#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "shared/base/time.hpp"

namespace lullaby {

struct Note {
  Micros onset{};  // From the tune's first note.
  int pitch = 60;  // MIDI number: 60 is middle C.

  friend auto operator<=>(const Note&, const Note&) = default;
};

inline constexpr Micros usual_lead_in = 2800ms;

struct Tune {
  std::string title;
  std::vector<Note> notes;         // Sorted; the first onset is 0.
  Micros lead_in = usual_lead_in;  // From firing to the first note.

  friend bool operator==(const Tune&, const Tune&) = default;
};

inline constexpr std::size_t max_notes = 20'000;
inline constexpr Micros max_tune_length = 30min;
inline constexpr std::size_t max_title_bytes = 120;
inline constexpr Micros min_lead_in = 1s;  // Any shorter, and a ball would outrun Box2D.
inline constexpr Micros max_lead_in = 30s;

// What a garden can play: one flower a pitch, and no more balls than the eye can follow.
inline constexpr std::size_t max_pitches = 24;
inline constexpr std::size_t max_notes_per_second = 24;  // In any window of one second.

// What a new room plays: CCGGAAG, 0.33 s apart.
[[nodiscard]] Tune default_tune();

// The tune's distinct pitches, low to high.
[[nodiscard]] std::vector<int> pitches_of(const Tune& tune);

// Each throws InputError past its limit.
void check_pitch(int pitch);
void check_note_count(std::size_t count);
void check_tune_length(Seconds length);
void check_lead_in(Seconds lead_in);

// Throws InputError unless the tune keeps every limit above, in order and without duplicates.
void check_playable(const Tune& tune);

}  // namespace lullaby
