#include "shared/tune/arrange.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "tests/shared/tune/notes.hpp"

namespace lullaby::test {
namespace {

using testing::ElementsAre;

TEST(Arrange, ATuneThatFitsIsUntouched) {
  Tune tune;
  for (int i = 0; i < 96; ++i) tune.notes.push_back({Micros{1s} * i / 24, 4 * (i % 24)});
  const Arrangement arranged = arrange(tune);
  EXPECT_EQ(arranged.tune, tune);
  EXPECT_THAT(arranged.remarks, testing::IsEmpty());
}

TEST(Arrange, AUnisonIsOneNoteAndNeedsNoRemark) {
  const Arrangement arranged = arrange({.notes = {{0s, 60}, {0s, 60}, {0s, 64}}});
  EXPECT_THAT(melody_of(arranged.tune), ElementsAre(60, 64));
  EXPECT_THAT(arranged.remarks, testing::IsEmpty());
}

TEST(Arrange, FoldingMovesTheAccompanimentAndNotTheMelody) {
  Tune tune;
  for (int i = 0; i < 24; ++i) {
    tune.notes.push_back({1s * i, 30 + i});
    tune.notes.push_back({1s * i, 72 + i / 2});
  }
  const Arrangement arranged = arrange(tune);
  for (int i = 0; i < 24; ++i) {
    EXPECT_THAT(arranged.tune.notes, testing::Contains(Note{1s * i, 72 + i / 2}));
  }
  EXPECT_THAT(arranged.remarks,
              ElementsAre("Folded 12 notes by octaves, to fit 36 pitches on 24 flowers."));
}

TEST(Arrange, ThinningTakesInnerVoicesFirstAndOnlyWhereItMust) {
  Tune tune;
  for (int i = 0; i < 13; ++i) {
    for (const int pitch : {48, 60, 72}) tune.notes.push_back({i < 12 ? 80ms * i : 5s, pitch});
  }
  Tune expected = tune;
  std::erase_if(expected.notes, [](Note note) { return note.pitch == 60 && note.onset < 5s; });
  const Arrangement arranged = arrange(tune);
  EXPECT_EQ(arranged.tune.notes, expected.notes);
  EXPECT_THAT(arranged.remarks,
              ElementsAre("Thinned out 12 notes where there were more than 24 a second."));
}

TEST(Arrange, AnyTuneBecomesPlayableWithNoNoteInvented) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random{seed};
    const auto range = 1 + random() % 128;
    const auto lowest = random() % (129 - range);
    const auto longest_gap = 1 + random() % 100;
    Tune tune;
    for (Micros at{}; tune.notes.size() < 200; at += 1ms * (random() % longest_gap)) {
      tune.notes.push_back({at, static_cast<int>(lowest + random() % range)});
    }
    std::ranges::sort(tune.notes);

    const Tune arranged = arrange(tune).tune;
    ASSERT_NO_THROW(check_playable(arranged)) << seed;
    std::set<Note> written;
    for (const Note& note : tune.notes) written.insert({note.onset, note.pitch % 12});
    // If the first notes were thinned out, the rest have moved earlier.
    const auto fits_from = [&](const Note& first) {
      return std::ranges::all_of(arranged.notes, [&](const Note& note) {
        return written.contains({note.onset + first.onset, note.pitch % 12});
      });
    };
    EXPECT_TRUE(std::ranges::any_of(tune.notes, fits_from)) << seed;
  }
}

}  // namespace
}  // namespace lullaby::test
