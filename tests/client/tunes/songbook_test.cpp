#include "client/core/tunes/songbook.hpp"

#include <gmock/gmock.h>

#include <string>

#include "client/core/tunes/tune_request.hpp"
#include "client/native/files/tunes_folder.hpp"
#include "shared/notation/abc/abc.hpp"
#include "shared/notation/typed/typed.hpp"
#include "tests/shared/tune/notes.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

TEST(Songbook, EverySongIsPlayableAsWritten) {
  EXPECT_GE(songbook().size(), 8U);
  for (const Song& song : songbook()) {
    const auto [tune, remarks] = read_tune({std::string{song.name}}, TunesFolder{});
    EXPECT_THAT(remarks, testing::IsEmpty()) << song.name;
    EXPECT_EQ(tune.title, song.title);
    EXPECT_NO_THROW(check_playable(tune)) << song.name;
    EXPECT_THROW((void)read_typed(song.name), InputError) << song.name;
  }
}

TEST(Songbook, EverySongEndsOnItsKeynote) {
  for (const Song& song : songbook()) {
    const std::string abc{song.abc};
    const std::size_t key = abc.find("K:") + 2;
    const Tune keynote = read_typed(abc.substr(key, abc.find('\n', key) - key)).tune;
    EXPECT_EQ(read_abc(abc).tune.notes.back().pitch % 12, keynote.notes[0].pitch % 12) << song.name;
  }
}

TEST(Songbook, TwinkleIsTheWholeSong) {
  EXPECT_EQ(melody_of(read_tune({"twinkle"}, TunesFolder{}).tune),
            melody_of(read_typed("CCGGAAG FFEEDDC GGFFEED GGFFEED CCGGAAG FFEEDDC").tune));
}

}  // namespace
}  // namespace lullaby::test
