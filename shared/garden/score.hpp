#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/garden/bed.hpp"
#include "shared/tune/tune.hpp"

namespace lullaby {

// A playable tune, with the garden and the volleys that follow from it. Immutable.
class Score {
 public:
  // Throws InputError unless the tune is playable.
  explicit Score(Tune tune = default_tune(), std::uint32_t edition = 0);

  [[nodiscard]] const Tune& tune() const { return tune_; }
  [[nodiscard]] std::uint32_t edition() const { return edition_; }
  [[nodiscard]] std::span<const Bed> beds() const { return beds_; }
  [[nodiscard]] int flower_of(int pitch) const;

  [[nodiscard]] int volley_count() const { return static_cast<int>(volley_starts_.size()) - 1; }
  [[nodiscard]] int first_note_of(int volley) const {
    return static_cast<int>(volley_starts_[volley]);
  }
  [[nodiscard]] int volley_of(int note) const;
  [[nodiscard]] std::span<const Note> notes_of(int volley, int from_note = 0) const;

  // All four count from the start of a performance.
  [[nodiscard]] Ticks launch_after(int volley) const;
  [[nodiscard]] Seconds due_after(const Note& note) const { return tune_.lead_in + note.onset; }
  [[nodiscard]] Ticks strike_after(const Note& note) const {
    return std::chrono::round<Ticks>(due_after(note));
  }
  [[nodiscard]] Seconds length() const { return due_after(tune_.notes.back()); }

  // The top note of the nth onset, going round and round.
  [[nodiscard]] int melody_pitch(std::uint32_t n) const { return melody_[n % melody_.size()]; }

  friend bool operator==(const Score& a, const Score& b) {
    return a.edition_ == b.edition_ && a.tune_ == b.tune_;
  }

 private:
  Tune tune_;
  std::uint32_t edition_;
  std::vector<Bed> beds_;
  std::vector<std::size_t> volley_starts_;  // Indices of notes, and then their count.
  std::vector<std::uint8_t> melody_;
};

}  // namespace lullaby
