#include "shared/notation/read.hpp"

#include <gmock/gmock.h>

#include <string>

#include "shared/notation/abc/abc.hpp"
#include "shared/notation/typed/typed.hpp"
#include "tests/shared/tune/notes.hpp"

namespace lullaby::test {
namespace {

TEST(AnyFormat, AbcWithoutAHeaderIsKnownByItsSignsOrItsFullBars) {
  for (const std::string text : {"E2 D2 C4 | G8 |", "D|GAB A2G|FED C2D|E3", "G A B|d3|", "|:CDE:|",
                                 "\"C\"CE \"G\"GB|", "CD z2|", "L:1/8\nC2 D2"}) {
    const Reading reading = read_any_format(text, "");
    EXPECT_EQ(reading.tune, read_abc("K:C\n" + text).tune) << text;
    EXPECT_THAT(told(reading), testing::HasSubstr("as ABC in C major")) << text;
  }
}

TEST(AnyFormat, TypedNotesWithBarLinesStayTyped) {
  for (const char* text : {"C4 D4 | E4 F4 |", "C D | E G3 | C5", "C/2 D/2 E | F G", "C2 E2 G2",
                           "G3 C:2 | F#2 |", "\"C D | E F\""}) {
    EXPECT_EQ(read_any_format(text, "").tune, read_typed(text).tune) << text;
    EXPECT_EQ(told(read_any_format(text, "")), "") << text;
  }
}

TEST(AnyFormat, DigitsThatCouldBeEitherAreOctavesAndThatIsTold) {
  const Reading reading = read_any_format("C2 G2 | D2 A2", "");
  EXPECT_THAT(melody_of(reading.tune), testing::ElementsAre(36, 43, 38, 45));
  EXPECT_THAT(told(reading), testing::HasSubstr("digits as octaves"));
}

}  // namespace
}  // namespace lullaby::test
