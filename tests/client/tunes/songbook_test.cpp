#include "client/tunes/songbook.hpp"

#include <gmock/gmock.h>

#include <string>

#include "client/tunes/load.hpp"
#include "shared/tune/abc/abc.hpp"
#include "shared/tune/typed/typed.hpp"
#include "tests/shared/tune/notes.hpp"

namespace lullaby {
namespace {

TEST(Songbook, EverySongIsPlayableAsWritten) {
  EXPECT_GE(songbook().size(), 8U);
  for (const Song& song : songbook()) {
    const Tune tune = read_tune({std::string{song.name}});
    EXPECT_EQ(tune.title, song.title);
    EXPECT_NO_THROW(check_playable(tune)) << song.name;
    EXPECT_THROW((void)read_typed(song.name), InputError) << song.name;
  }
}

TEST(Songbook, EverySongEndsOnItsKeynote) {
  for (const Song& song : songbook()) {
    const std::string abc{song.abc};
    const std::size_t key = abc.find("K:") + 2;
    const Tune keynote = read_typed(abc.substr(key, abc.find('\n', key) - key));
    EXPECT_EQ(read_abc(abc).notes.back().pitch % 12, keynote.notes[0].pitch % 12) << song.name;
  }
}

TEST(Songbook, TwinkleIsTheWholeSong) {
  EXPECT_EQ(melody_of(read_tune({"twinkle"})),
            melody_of(read_typed("CCGGAAG FFEEDDC GGFFEED GGFFEED CCGGAAG FFEEDDC")));
}

}  // namespace
}  // namespace lullaby
