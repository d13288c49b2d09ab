#include "shared/meadow/meadow.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "shared/base/dice.hpp"
#include "shared/meadow/camera.hpp"
#include "shared/wire/meadow_wire.hpp"

namespace lullaby::test {
namespace {

void run(Meadow& meadow, Ticks duration) {
  for (; duration > Ticks{0}; --duration) step(meadow);
}

// Calls check after every tick of random touches, at paces from frantic to leisurely.
void mash(auto check) {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Meadow meadow;
    for (int tick = 0; tick < 1500 && !testing::Test::HasFailure(); ++tick) {
      if (dice.below(1 + seed) == 0) poke(meadow, {dice.around(0, 12), dice.around(0, 12)});
      if (dice.below(900) == 0) start_swing(meadow, tick % 2 == 0 ? Side::left : Side::right);
      step(meadow);
      check(meadow);
    }
  }
}

TEST(Meadow, AHopEndsExactlyAtRest) {
  Meadow meadow;
  EXPECT_TRUE(at_rest(meadow));
  poke(meadow, {1, 1});
  EXPECT_FALSE(at_rest(meadow));
  run(meadow, 6s);
  ASSERT_TRUE(at_rest(meadow));
  const Meadow rested = meadow;
  step(meadow);
  EXPECT_EQ(meadow, rested);
}

TEST(Meadow, TheHopperHopsAwayFromATouchFromWhicheverSideItIsSeen) {
  for (int turns = 0; turns < 4; ++turns) {
    for (const double side : {-0.4, 0.4}) {
      Meadow meadow{.quarter_turns = turns};
      const Camera camera{vantage_of(meadow)};
      poke(meadow, camera.ground_under(camera.project({}).point + Vec2{side, 0}));
      run(meadow, Ticks{40});
      EXPECT_GT(meadow.hopper.position.y, 1.5);
      EXPECT_LT(camera.project(meadow.hopper.position).point.x / side, -0.5);
    }
  }
}

TEST(Meadow, PokesTooCloseTogetherCountOnce) {
  Meadow meadow;
  for (Ticks waited{}; waited < poke_spacing; ++waited) {
    poke(meadow, {});
    step(meadow);
  }
  EXPECT_EQ(meadow.pokes, 1);
  poke(meadow, {});
  EXPECT_EQ(meadow.pokes, 2);
}

TEST(Meadow, ATouchAtAnyDistanceIsAnOrdinaryPoke) {
  Meadow meadow;
  poke(meadow, {std::numeric_limits<double>::max(), 0});
  run(meadow, 6s);
  EXPECT_NEAR(meadow.hopper.position.x, -3.2, 0.02);
}

TEST(Meadow, HoweverItIsMashedTheHopperStaysInTheMeadowAndOnTheScreen) {
  mash([](const Meadow& meadow) {
    const Vec3 at = meadow.hopper.position;
    EXPECT_LE(std::hypot(at.x, at.z), meadow_radius);
    EXPECT_LE(at.y, hopper_ceiling);
    EXPECT_GE(at.y, -0.8);
    const Camera camera{vantage_of(meadow)};
    const Projection body = camera.project(at + Vec3{0, hopper_body_height, 0});
    EXPECT_LT(std::abs(body.point.x) + hopper_radius * body.scale, film_half_size.x);
    EXPECT_LT(std::abs(body.point.y) + hopper_ear_reach * body.scale, film_half_size.y);
  });
}

TEST(Meadow, TimeStandsStillDuringASwingAndResumesExactly) {
  Meadow swung;
  poke(swung, {1, 2});
  run(swung, Ticks{3});
  Meadow undisturbed = swung;

  start_swing(swung, Side::right);
  run(swung, swing_length / 2);
  poke(swung, {-1, 0});
  start_swing(swung, Side::left);
  run(swung, swing_length / 2 + 1s);

  run(undisturbed, 1s);
  undisturbed.quarter_turns = 3;
  EXPECT_EQ(swung, undisturbed);
}

TEST(Meadow, ASwingTurnsSlowFastSlowAndLooksAtTheHopperHalfWay) {
  Meadow meadow{.hopper = {{2, 1, -3}}};
  start_swing(meadow, Side::left);
  for (int tick = 0; tick < swing_length.count(); ++tick) {
    const double u = (tick + 0.5) / swing_length.count();
    const double rate = vantage_of(meadow, 1).angle - vantage_of(meadow).angle;
    EXPECT_NEAR(rate * swing_length.count(), radians(-270) * (1 - std::cos(radians(360 * u))),
                1e-3);
    EXPECT_NEAR(vantage_of(meadow, 0.5).focus.z, -3 * 4 * u * (1 - u), 1e-9);
    step(meadow);
  }
  EXPECT_DOUBLE_EQ(vantage_of(meadow).angle, radians(90));
  EXPECT_EQ(vantage_of(meadow).focus, Vec3{});
}

TEST(MeadowCamera, ATouchFindsTheGroundThatIsDrawnThere) {
  const Camera camera{{radians(123), {1, 2, -1}}};
  const GroundPoint found = camera.ground_under(camera.project({3, 0, -4}).point);
  EXPECT_NEAR(found.x, 3, 1e-9);
  EXPECT_NEAR(found.z, -4, 1e-9);
}

TEST(MeadowCamera, ATouchInTheSkyLiesBeyondTheMeadow) {
  EXPECT_LT(Camera{{}}.ground_under({0, Camera::horizon() + 0.3}).z, -meadow_radius);
}

TEST(MeadowWire, EveryStateSurvivesTheRoundTripExactly) {
  pb::Meadow message;
  mash([&message](const Meadow& meadow) {
    encode(meadow, message);
    EXPECT_EQ(decode(message), meadow);
  });
}

TEST(MeadowWire, AnImpossibleStateStillComesToRest) {
  pb::Meadow message;
  for (auto* v : {message.mutable_position(), message.mutable_velocity(), message.mutable_push()}) {
    v->set_x(std::numeric_limits<int>::max());
    v->set_y(std::numeric_limits<int>::min());
  }
  message.set_poke_wait_ticks(~0U);
  message.set_swing_ticks_left(~0U);
  Meadow meadow = decode(message);
  run(meadow, 60s);
  EXPECT_TRUE(at_rest(meadow));
}

}  // namespace
}  // namespace lullaby::test
