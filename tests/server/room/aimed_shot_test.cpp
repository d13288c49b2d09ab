#include "tests/support/matchers.hpp"
#include "tests/support/random_input.hpp"
#include "tests/support/test_room.hpp"

namespace lullaby::test {
namespace {

void expect_the_textbook_flight(Aim aim) {
  SCOPED_TRACE(testing::Message{} << aim.degrees << " degrees, " << aim.speed << " m/s");
  TestRoom room;
  room.submit(Shoot{aim});
  room.run_for(23s);
  const Shot& shot = room.state().shots.at(0);
  ASSERT_TRUE(shot.ended);
  const double climb = aim.speed * std::sin(radians(aim.degrees));
  EXPECT_NEAR(shot.measured.range, predicted_range(aim), 0.01);
  EXPECT_NEAR(shot.measured.apex, climb * climb / (2 * 9.8), 0.01);
  EXPECT_NEAR(shot.measured.flight_time.count(), 2 * climb / 9.8, 0.001);
  EXPECT_EQ(room.cannon().elevation, resting_elevation);
}

TEST(AimedShot, AgreesWithTheMarkerWithinACentimetre) {
  for (const double degrees : {0.0, 0.01, 1.0, 45.0, 89.0, 90.0}) {
    for (const double speed : {1.0, 100.0}) expect_the_textbook_flight({degrees, speed});
  }
  RandomInput dice(1);
  for (int i = 0; i < trials(1000) && !HasFailure(); ++i) {
    expect_the_textbook_flight({dice.real(0, 90), dice.real(1, 100)});
  }
}

TEST(AimedShot, RingsEveryFlowerThatItPassesThrough) {
  TestRoom room{{.positions = {cannon_home_x, {10'700, 10'200, 9'500}}}};
  room.submit(Shoot{{0, 100}});
  room.run_for(3s);
  EXPECT_THAT(pitches_in(room.strikes), ElementsAre(60, 67, 69));
  EXPECT_EQ(room.strikes.at(0).shooter, room.player);
}

TEST(AimedShot, DoesNotLockWhoeverComesAfterItsPlayerHasLeft) {
  TestRoom room;
  room.submit(Shoot{{90, 100}});
  room.run_for(1s);
  room.room.leave(room.player, room.now);
  room.submit(room.join("next"), Shoot{});
  room.run_for(1s);
  EXPECT_THAT(room.refusals, IsEmpty());
}

TEST(AimedShot, LocksOnlyItsOwnPlayerAndOnlyUntilItLands) {
  TestRoom room;
  const Seat second = room.join("second");
  room.submit(Shoot{{60, 10}});
  room.run_for(1s);
  room.submit(Shoot{{30, 10}});
  room.submit(second, Shoot{{30, 10}});
  room.run_for(5s);
  room.submit(Shoot{{20, 10}});
  room.run_for(5s);
  EXPECT_THAT(room.refusals, ElementsAre(HasSubstr("still in the air")));
  ASSERT_EQ(room.state().shots.size(), 2U);
  EXPECT_TRUE(room.state().shots[0].ended && room.state().shots[1].ended);
}

}  // namespace
}  // namespace lullaby::test
