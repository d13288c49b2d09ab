#include "client/core/sound/clip_bank.hpp"
#include "tests/support/names.hpp"

#include <gtest/gtest.h>

namespace lullaby::test {
namespace {

TEST(ClipBank, ANoteAndAChimeShareABell) {
  ClipBank clips;
  const auto bell = clips.prepare({.timbre = Timbre::note, .pitch = 100}).clip;
  EXPECT_EQ(clips.prepare({.timbre = Timbre::chime, .pitch = 100}).clip, bell);
  EXPECT_NE(clips.prepare({.timbre = Timbre::chime, .pitch = 101}).clip, bell);
}

TEST(ClipBank, ForgetsIdleClipsButNoneInUse) {
  ClipBank clips;
  const auto in_use = clips.prepare({.pitch = 127}).clip;
  const std::weak_ptr idle = clips.prepare({.pitch = 126}).clip;
  EXPECT_FALSE(idle.expired());
  for (std::size_t i = 0; i < ClipBank::max_idle_clips; ++i) {
    std::ignore = clips.prepare({.pitch = 125 - static_cast<int>(i)});
  }
  EXPECT_TRUE(idle.expired());
  EXPECT_EQ(in_use.use_count(), 2);
}

}  // namespace
}  // namespace lullaby::test
