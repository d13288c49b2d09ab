#include "shared/room/playthings.hpp"
#include "shared/room/volley.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/random_input.hpp"

namespace lullaby::test {
namespace {

TEST(Flight, ArrivesWhereAndWhenItWasAimed) {
  const Vec2 arrival = flight_between({10, 15}, {60, 8}, 3s).position_after(3s);
  EXPECT_NEAR(arrival.x, 60, 1e-9);
  EXPECT_NEAR(arrival.y, 8, 1e-9);
}

TEST(Ball, OverlapsItsFlowerOnItsTickAndNotBefore) {
  for (int seed = 0; seed < trials(5000); ++seed) {
    RandomInput dice(seed);
    const Vec2 muzzle{dice.real(4, 33), dice.real(11, 17)};
    const Vec2 centre{dice.real(45, 92), dice.real(5, 25)};
    const double touching = dice.real(1.5, 3.2) + ball_radius;
    const Ticks duration{dice.whole(60, 290)};
    const Flight flight = flight_to_strike(muzzle, centre, touching - ball_radius, duration);
    ASSERT_LT(length(flight.position_after(duration) - centre), touching - 0.03) << seed;
    ASSERT_GT(length(flight.position_after(duration - one_tick) - centre), touching + 0.03) << seed;
  }
}

TEST(Ball, LeavesTheMuzzleUnmovedAndArrivesWithItsFlower) {
  const Ball ball =
      Volley{Score{}, {.origin = {18, 15}, .flower_heights = {10'000, 10'000, 10'000}}}.balls[0];
  EXPECT_EQ(ball.position_at(ball.launched, 22), (Vec2{18, 15}));
  EXPECT_NEAR(ball.position_at(ball.strikes, 22).y - ball.position_at(ball.strikes, 10).y, 12,
              1e-9);
}

TEST(Volley, StaysUnderTheSkyEvenWithEveryFlowerAtItsHighest) {
  for (int seed = 0; seed < trials(300); ++seed) {
    RandomInput dice(seed);
    const Score score{dice.tune(80)};
    const Vec2 muzzle = cannon_at(dice.whole(cannon_min_x, cannon_max_x)).muzzle();
    for (int index = 0; index < score.volley_count(); ++index) {
      const Volley volley{score,
                          {Tick{score.launch_after(index)},
                           {},
                           index,
                           muzzle,
                           std::vector(score.beds().size(), max_flower_height)}};
      const double climb = volley.balls.back().flight.velocity.y;
      ASSERT_LT(muzzle.y + climb * climb / (2 * gravity), sky_height) << seed;
    }
  }
}

TEST(Score, TheDefaultTuneIsOneVolleyOfSevenAtThreeFlowers) {
  const Score score;
  ASSERT_EQ(score.volley_count(), 1);
  EXPECT_EQ(pitches_in(score.notes_of(0)), twinkle);
  EXPECT_THAT(pitches_in(score.beds()), ElementsAre(60, 67, 69));
  EXPECT_NEAR(score.length().count(), 2.8 + 6 * 0.33, 1e-9);
}

TEST(Score, TheMelodyIsTheTopOfEachChord) {
  const Score score{Tune{.notes = {{0ms, 48}, {0ms, 64}, {500ms, 62}}}};
  EXPECT_EQ(score.melody_pitch(0), 64);
  EXPECT_EQ(score.melody_pitch(1), 62);
  EXPECT_EQ(score.melody_pitch(2), 64);
}

TEST(Beds, NoGardenOverlapsItselfOrLeavesTheField) {
  for (std::vector<int> pitches{60}; pitches.size() <= max_pitches;
       pitches.push_back(pitches.back() + 1)) {
    const std::vector<Bed> beds = plant_beds(pitches);
    EXPECT_LT(beds.back().x + beds.back().radius, field_width);
    for (const Bed& a : beds) {
      EXPECT_EQ(a.planted_height,
                std::clamp(a.planted_height, min_flower_height, max_flower_height));
      for (const Bed& b : beds) {
        const Vec2 apart{a.x - b.x, metres(a.planted_height - b.planted_height)};
        EXPECT_TRUE(&a == &b || length(apart) > a.radius + b.radius) << pitches.size();
      }
    }
  }
}

TEST(Aim, ReadsNumbersAsPeopleTypeThem) { EXPECT_EQ(parse_aim(" 22,5 ", "100"), (Aim{22.5, 100})); }

TEST(Aim, NamesTheFieldAndItsRange) {
  for (const char* angle : {"-1", "90.1", "nan", "steep", "45x", ""}) {
    EXPECT_THAT(complaint_of([&] { return parse_aim(angle, "10"); }),
                HasSubstr("angle must be a number from 0 to 90"));
  }
  for (const char* speed : {"0.9", "101", "inf", "1e999"}) {
    EXPECT_THAT(complaint_of([&] { return parse_aim("45", speed); }),
                HasSubstr("speed must be a number from 1 to 100"));
  }
}

}  // namespace
}  // namespace lullaby::test
