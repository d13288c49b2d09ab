#pragma once

#include <algorithm>
#include <memory>
#include <random>

#include "shared/room/intent.hpp"
#include "shared/tune/arrange.hpp"

namespace lullaby::test {

// Sanitized builds are some thirty times slower, and look for other faults.
#ifdef LULLABY_SANITIZED
constexpr int trials(int wanted) { return std::max(1, wanted / 40); }
#else
constexpr int trials(int wanted) { return wanted; }
#endif

// Seeded random input. A failure names its seed, which reproduces it.
class RandomInput {
 public:
  explicit RandomInput(std::uint64_t seed) : engine_{seed} {}

  int whole(int low, int high) { return std::uniform_int_distribution{low, high}(engine_); }
  double real(double low, double high) {
    return std::uniform_real_distribution{low, high}(engine_);
  }
  bool chance(double probability) { return real(0, 1) < probability; }

  // From one flower to a full garden, with chords, rests, and sometimes an unusual lead-in.
  Tune tune(int most_notes) {
    Tune tune{.title = "Random"};
    if (chance(0.4)) tune.lead_in = Micros{whole(1'000'000, 4'000'000)};
    const int span = whole(0, 30);
    const int longest_gap = chance(0.5) ? 60'000 : 700'000;
    Micros onset{};
    for (int left = whole(1, most_notes); left > 0; --left) {
      tune.notes.push_back({onset, 50 + whole(0, span)});
      if (chance(0.8)) onset += Micros{whole(1, longest_gap)};
    }
    std::ranges::sort(tune.notes);
    return arrange(std::move(tune)).tune;
  }

  // Moves something, but keeps the cannon on the ledge.
  Intent steering(int flowers) {
    switch (whole(0, 6)) {
      case 0:
        return DriveCannon{real(0, 27.5)};
      case 1:
        return StopCannon{};
      case 2:
        return ReleaseFlower{whole(0, flowers - 1)};
      case 3:
        return MoveFlower{whole(0, flowers - 1), real(0, 30)};
      default:
        return MoveFlower{whole(0, flowers - 1), chance(0.5) ? sky_height : 0};
    }
  }

  Intent anything(int flowers) {
    const int roll = whole(0, 99);
    if (roll < 12) return Fire{};
    if (roll < 13) return StopMusic{};
    if (roll < 14) return ChooseTune{std::make_shared<const Tune>(tune(30))};
    if (roll < 15) return DriveCannon{field_width};
    if (roll < 19) return ThrowConfetti{};
    if (roll < 24) return Shoot{{real(0, 90), real(1, 100)}};
    if (roll < 34) return Poke{{real(-8, 8), real(-8, 8)}};
    if (roll < 35) return Swing{chance(0.5) ? Side::left : Side::right};
    return steering(flowers);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace lullaby::test
