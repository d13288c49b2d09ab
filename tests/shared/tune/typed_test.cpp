#include "shared/notation/typed/typed.hpp"

#include <gmock/gmock.h>

#include "tests/shared/tune/notes.hpp"

namespace lullaby::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string typed_refusal(const std::string& text) {
  return refusal_of([&] { return read_typed(text); });
}

TEST(TypedNotes, CaseAndSeparatorsChangeNothing) {
  for (const char* text :
       {"CCGGAAG", "ccggaag", " C, C, G g | A\tA\r\nG |", "C4 C4 G4 G4 A4 A4 G4"}) {
    EXPECT_EQ(read_typed(text).notes, default_tune().notes) << text;
  }
}

TEST(TypedNotes, SharpsFlatsAndOctavesApplyToOneNote) {
  EXPECT_THAT(melody_of(read_typed("F# F Bb B C5 C E♭3 f♯")),
              ElementsAre(66, 65, 70, 71, 72, 60, 51, 66));
}

TEST(TypedNotes, ASmallBIsAFlatAfterACapitalOrWhenEachWordIsOneNote) {
  EXPECT_THAT(melody_of(read_typed("GAbB")), ElementsAre(67, 68, 71));
  EXPECT_THAT(melody_of(read_typed("c eb bb b")), ElementsAre(60, 63, 70, 71));
  EXPECT_THAT(melody_of(read_typed("gab")), ElementsAre(67, 69, 71));
  EXPECT_THAT(melody_of(read_typed("gg ab")), ElementsAre(67, 67, 69, 71));
}

TEST(TypedNotes, LengthsHoldsAndRestsAreCountedInBeats) {
  EXPECT_THAT(rhythm_of(read_typed("R C:2 D/2 E:3/2 F- G R:0.5 A:1.5 B")),
              ElementsAre(0, 660, 825, 1320, 1980, 2475, 2970));
}

TEST(TypedNotes, AChordSoundsTogether) {
  EXPECT_THAT(read_typed("[G E C]:2 D").notes,
              ElementsAre(Note{0ms, 60}, Note{0ms, 64}, Note{0ms, 67}, Note{660ms, 62}));
}

TEST(TypedNotes, AMistakeIsNamedWithItsPlace) {
  EXPECT_EQ(typed_refusal("CC\r\nE♭ H"), "line 2, column 4: 'H' is not a note (A to G)");
  EXPECT_THAT(typed_refusal("C:0"), HasSubstr("column 3: a length needs a number"));
  EXPECT_THAT(typed_refusal("C:nan"), HasSubstr("a length needs a number"));
  EXPECT_THAT(typed_refusal("[CE"), HasSubstr("no closing ']'"));
  EXPECT_THAT(typed_refusal("A9"), HasSubstr("too high"));
  EXPECT_THAT(typed_refusal("C\x1b"), HasSubstr("byte 0x1b"));
  EXPECT_EQ(typed_refusal(" | R "), "the tune has no notes");
}

TEST(TypedNotes, TheLimitsAreExact) {
  EXPECT_EQ(read_typed(repeated("C/8", max_notes)).notes.size(), max_notes);
  EXPECT_THAT(typed_refusal(repeated("C/8", max_notes + 1)), HasSubstr("more than 20000 notes"));
  EXPECT_EQ(read_typed("C:600/0.11 D").notes.back().onset, 30min);
  EXPECT_THAT(typed_refusal("C:600/0.11 R/100 D"), HasSubstr("longer than 30 minutes"));
}

}  // namespace
}  // namespace lullaby::test
