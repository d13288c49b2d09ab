#include <array>
#include <cstdint>
#include <utility>
#include <vector>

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
  EXPECT_EQ(ui.leaving, 0);
}

TEST_F(Toddler, OnlyTwoUnbrokenSecondsOfEscapeLeave) {
  controls.handle(KeyDown{Key::escape});
  wait(1900ms);
  controls.handle(FocusLost{});
  for (int repeat = 0; repeat < 19; ++repeat) {
    controls.handle(KeyDown{Key::escape});
    wait(100ms);
  }
  EXPECT_LT(ui.leaving, 1);
  wait(100ms);
  EXPECT_GE(ui.leaving, 1);
}

TEST_F(Toddler, EveryFingerPokes) {
  for (int finger = 0; finger < 5; ++finger)
    controls.handle(PointerDown{{400.0 + 90 * finger, 500}, finger});
  EXPECT_EQ(sent<Poke>().size(), 5);
}

TEST_F(Toddler, AnythingButOneSteadyFingerOnTheMarkSpoilsTheHold) {
  const Vec2 mark = toddler_exit.centre();
  const std::vector<InputEvent> spoilers{PointerDown{{600, 400}, 2}, PointerMoved{{200, 40}, 1},
                                         KeyDown{Key::a}, PointerCancelled{1}};
  for (const InputEvent& spoiler : spoilers) {
    controls.handle(PointerDown{mark, 1});
    wait(toddler_exit_hold - 100ms);
    controls.handle(spoiler);
    controls.handle(PointerUp{2});
    wait(10s);
    EXPECT_EQ(ui.leaving, 0);
    controls.handle(PointerUp{1});
  }
  controls.handle(PointerDown{mark, 1});
  controls.handle(PointerMoved{mark + Vec2{9, 7}, 1});
  wait(toddler_exit_hold);
  EXPECT_GE(ui.leaving, 1);
}

// Two hands, drawn to the mark's corner a third of the time. A finger may rest for a long while.
TEST_F(Toddler, HoursOfMashingNeverLeave) {
  ui.layout = layout_for({{390, 844}, 1, true});
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Dice dice{seed};
    std::array<bool, 6> down{};
    for (const LocalTime end = ui.now + 1h; ui.now < end;) {
      const int finger = dice.below(std::ssize(down));
      const Vec2 reach = dice.below(3) == 0 ? Vec2{90, 90} : ui.layout.pixels;
      const Vec2 at{dice.between(0, reach.x), dice.between(0, reach.y)};
      if (down.at(finger) && dice.below(4) == 0) {
        controls.handle(PointerMoved{at, finger});
      } else if (std::exchange(down.at(finger), !down.at(finger))) {
        controls.handle(PointerUp{finger});
      } else {
        controls.handle(PointerDown{at, finger});
      }
      wait(1ms * dice.below(dice.below(10) == 0 ? 3000 : 400));
      ASSERT_LT(ui.leaving, 1) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace lullaby::test
