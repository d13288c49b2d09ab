#include "client/sound/wav.hpp"

#include <gmock/gmock.h>

#include <boost/endian/conversion.hpp>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "client/sound/mixer.hpp"
#include "tests/client/tunes/scratch_folder.hpp"
#include "tests/shared/tune/notes.hpp"

namespace lullaby {
namespace {

TEST(Wav, HoldsWhatTheMixerPlaysAndEndsInSilence) {
  const ScratchFolder folder;
  render_wav({.notes = {{0ms, 36}, {250ms, 40}}}, folder.path() / "out.wav");
  std::ifstream file{folder.path() / "out.wav", std::ios::binary};
  const std::vector<unsigned char> bytes{std::istreambuf_iterator{file}, {}};

  ASSERT_GT(bytes.size(), 44U);
  EXPECT_EQ(std::string(&bytes[8], &bytes[16]), "WAVEfmt ");
  EXPECT_EQ(boost::endian::load_little_u32(&bytes[4]), bytes.size() - 8);
  EXPECT_EQ(boost::endian::load_little_u32(&bytes[24]), 48000U);
  EXPECT_EQ(boost::endian::load_little_u32(&bytes[40]), bytes.size() - 44);

  std::vector<std::int16_t> written;
  for (std::size_t i = 44; i < bytes.size(); i += 2) {
    written.push_back(boost::endian::load_little_s16(&bytes[i]));
  }
  Mixer mixer;
  mixer.schedule({RoomTime{0ms}, Voice::note, 36});
  mixer.schedule({RoomTime{250ms}, Voice::note, 40});
  std::vector<std::int16_t> played(written.size());
  mixer.render(RoomTime{}, played);
  EXPECT_TRUE(written == played);
  EXPECT_EQ(written.back(), 0);
}

TEST(Wav, AFileThatCannotBeWrittenIsReportedWithTheCause) {
  const ScratchFolder folder;
  EXPECT_THAT(refusal_of([&] { render_wav(default_tune(), folder.path() / "none/out.wav"); }),
              testing::EndsWith("none/out.wav: No such file or directory"));
  EXPECT_EQ(refusal_of([] { render_wav(default_tune(), "/dev/full"); }),
            "cannot write /dev/full: No space left on device");
}

}  // namespace
}  // namespace lullaby
