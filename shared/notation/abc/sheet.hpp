#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "shared/base/input_error.hpp"

namespace lullaby::abc {

// One thing on a staff. A note or chord is its heads and then a wait; a rest is a wait alone.
struct Symbol {
  enum class Kind : std::uint8_t {
    head,
    wait,
    tempo,
    bar,
    double_bar,
    overlay,       // Back to the start of the bar, for another line of notes.
    repeat_start,  // Comes after its bar line, as do the next two.
    repeat_end,
    ending,
    part,
  };

  Kind kind = Kind::bar;
  bool tied = false;  // A head that is held into the next.
  bool has_accidental = false;
  char label = '\0';         // Of a part.
  std::uint8_t pitch = 0;    // Of a head.
  std::uint8_t times = 0;    // That a repeat sign asks for.
  std::int16_t natural = 0;  // A head's pitch without sharps or flats: its place on the staff.
  std::uint32_t passes = 0;  // On which an ending is played; bit 0 is the first.
  double amount = 0;         // Whole notes for a wait; seconds a whole note for a tempo.
};

using Passage = std::span<const Symbol>;

// A tune as written: pitches and lengths are settled, but repeats, parts and ties are not.
struct Sheet {
  std::string title;
  std::string play_order;  // A letter for each part to be played; empty to play as written.
  double seconds_per_whole_note = 2;
  std::vector<std::vector<Symbol>> voices;
};

// Bounds the work that a tune can ask for with rests, ties and repeats, which strike no notes.
class SymbolBudget {
 public:
  static constexpr std::size_t limit = 500'000;

  void spend(std::size_t symbols) {
    spent_ += symbols;
    if (spent_ > limit) {
      throw InputError{fmt::format("the tune has more than {} notes, rests and signs", limit)};
    }
  }

 private:
  std::size_t spent_ = 0;
};

}  // namespace lullaby::abc
