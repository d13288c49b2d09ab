#include "tests/client/input/desk.hpp"

namespace lullaby::test {
namespace {

using Keys = Desk<>;
using testing::ElementsAre;
using testing::FieldsAre;

TEST_F(Keys, AHeldSpaceFiresOnce) {
  for (int repeat = 0; repeat < 5; ++repeat) controls.handle(KeyDown{Key::space});
  EXPECT_EQ(sent<Fire>().size(), 1);
}

TEST_F(Keys, AFlowerMovesForAsLongAsItsKeyIsHeld) {
  controls.handle(KeyDown{Key::four});
  wait(2s);
  EXPECT_THAT(sent<MoveFlower>(), ElementsAre(FieldsAre(1, 0)));
  EXPECT_TRUE(sent<ReleaseFlower>().empty());
  controls.handle(KeyUp{Key::four});
  wait(0s);
  EXPECT_THAT(sent<ReleaseFlower>(), ElementsAre(FieldsAre(1)));
}

TEST_F(Keys, ATapWithinOneFrameStillLastsLongEnoughToMoveAFlower) {
  tap(Key::one);
  wait(100ms);
  EXPECT_TRUE(sent<ReleaseFlower>().empty());
  wait(100ms);
  EXPECT_EQ(sent<ReleaseFlower>().size(), 1);
}

TEST_F(Keys, LettingGoOfDownWhileUpIsHeldGoesBackUp) {
  controls.handle(KeyDown{Key::one});
  tap(Key::two);
  EXPECT_THAT(sent<MoveFlower>(),
              ElementsAre(FieldsAre(0, sky_height), FieldsAre(0, 0), FieldsAre(0, sky_height)));
}

TEST_F(Keys, LosingFocusReleasesHeldKeys) {
  controls.handle(KeyDown{Key::five});
  controls.handle(FocusLost{});
  EXPECT_THAT(sent<ReleaseFlower>(), ElementsAre(FieldsAre(2)));
  controls.handle(KeyDown{Key::five});
  EXPECT_EQ(sent<MoveFlower>().size(), 2);
}

TEST_F(Keys, TabOrNMovesTheMarksOverEveryFlowerAndRoundAgain) {
  plant(7);
  std::vector<int> first_marked;
  for (int i = 0; i < 4; ++i) {
    first_marked.push_back(ui.marked_flower(0).value());
    tap(i % 2 == 0 ? Key::tab : Key::n);
  }
  EXPECT_THAT(first_marked, ElementsAre(0, 3, 4, 0));
}

TEST_F(Keys, NoKeyNamesAFlowerThatANewTuneHasRemoved) {
  plant(9);
  tap(Key::tab);
  controls.handle(KeyDown{Key::five});
  plant(1);
  intents.clear();
  controls.handle(KeyUp{Key::five});
  tap(Key::three);
  wait(1s);
  EXPECT_TRUE(intents.empty());
}

TEST_F(Keys, EscapeClosesAPanelBeforeItQuitsEvenIfHeld) {
  tap(Key::f1);
  controls.handle(KeyDown{Key::escape});
  tap(Key::escape);
  EXPECT_EQ(ui.panel, Panel::none);
  EXPECT_FALSE(has_quit);
  tap(Key::escape);
  EXPECT_TRUE(has_quit);
}

TEST_F(Keys, VolumeStopsAtFullAndUnmutes) {
  tap(Key::v);
  EXPECT_TRUE(ui.sound.muted);
  for (int repeat = 0; repeat < 5; ++repeat) controls.handle(KeyDown{Key::up});
  EXPECT_THAT(ui.sound, FieldsAre(100, false, 0s));
  EXPECT_EQ(ui.notices.shown().size(), 1);
}

TEST_F(Keys, ASpectatorSendsNothingAndIsToldWhy) {
  picture.own_seat = nobody;
  for (const Key key : {Key::space, Key::one, Key::left, Key::c, Key::t, Key::a, Key::p}) tap(key);
  touch(picture.flowers[0].centre);
  drag({50, 20});
  EXPECT_TRUE(intents.empty());
  EXPECT_EQ(ui.panel, Panel::none);
  EXPECT_EQ(screenshots, 1);
  EXPECT_THAT(ui.notices.shown().at(0).text, testing::HasSubstr("watching"));
}

TEST_F(Keys, InARecordingSpacePausesAndTheArrowsSeek) {
  is_recording = true;
  for (const Key key : {Key::space, Key::right, Key::right, Key::left}) tap(key);
  EXPECT_TRUE(is_paused);
  EXPECT_EQ(played, 5s);
  EXPECT_TRUE(intents.empty());
}

}  // namespace
}  // namespace lullaby::test
