#include "client/ui/input/toddler_controls.hpp"
#include "tests/client/input/desk.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

using Toddler = Desk<ToddlerControls>;

TEST_F(Toddler, EveryKeyAndTouchOnlyPlaysWithTheHopper) {
  for (int key = 0; key <= static_cast<int>(Key::other); ++key) {
    tap(static_cast<Key>(key), U"x");
    controls.handle(PointerDown{{key * 40.0, key * 22.0}});
    wait(3s);
  }
  EXPECT_EQ(sent<Poke>().size() + sent<Swing>().size(), intents.size());
  EXPECT_GT(sent<Poke>().size(), 50);
  EXPECT_EQ(ui.scene, Scene::meadow);
  EXPECT_EQ(screenshots, 0);
  EXPECT_FALSE(has_quit);
}

TEST_F(Toddler, OnlyTwoUnbrokenSecondsOfEscapeLeave) {
  controls.handle(KeyDown{Key::escape});
  wait(1900ms);
  controls.handle(FocusLost{});
  for (int repeat = 0; repeat < 19; ++repeat) {
    controls.handle(KeyDown{Key::escape});
    wait(100ms);
  }
  EXPECT_FALSE(has_quit);
  wait(100ms);
  EXPECT_TRUE(has_quit);
}

}  // namespace
}  // namespace lullaby::test
