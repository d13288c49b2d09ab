#include "client/core/stage/soundtrack.hpp"
#include "tests/support/names.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace lullaby::test {
namespace {

// A player whose room answers only when the test says so.
class PokeChimes : public testing::Test {
 protected:
  PokeChimes() {
    hear_from_room(0);
    run_for(one_tick);
  }

  void poke() { pending.push_back({{++sequence, now + one_tick, Poke{{1, 1}}}, now}); }

  // The room has run the oldest `answered` commands, and has counted this many pokes in all.
  void hear_from_room(std::uint32_t pokes, int answered = 0) {
    RoomState state{.tick = now};
    state.things.meadow.pokes = pokes;
    replica.restart_from(state);
    pending.erase(pending.begin(), pending.begin() + answered);
  }

  // Returns how many chimes were cued meanwhile.
  std::size_t run_for(Ticks time) {
    for (const Tick end = now + time; now < end;) {
      now += one_tick;
      const Viewpoint view{.replica = replica, .now = now + 1ms, .seat = seat, .pending = pending};
      soundtrack.advance(view, forecast(replica, view.now, seat, pending).before, {});
    }
    return soundtrack.take().cues.size();
  }

  static constexpr Seat seat{1};
  Tick now;
  std::uint32_t sequence = 0;
  Replica replica;
  std::vector<Pending> pending;
  Soundtrack soundtrack;
};

TEST_F(PokeChimes, APredictedPokeChimesOnceThoughTheRoomRunsItLate) {
  poke();
  EXPECT_EQ(run_for(poke_spacing), 1U);
  hear_from_room(0);
  EXPECT_EQ(run_for(poke_spacing), 0U);
  hear_from_room(1, 1);
  EXPECT_EQ(run_for(poke_spacing), 0U);
}

TEST_F(PokeChimes, AMispredictedPokeDoesNotSilenceTheNext) {
  poke();
  EXPECT_EQ(run_for(poke_spacing), 1U);
  hear_from_room(0, 1);
  EXPECT_EQ(run_for(poke_spacing), 0U);
  hear_from_room(1);  // Someone else's.
  EXPECT_EQ(run_for(poke_spacing), 1U);
}

TEST_F(PokeChimes, NorOneThatIsPredictedInTheFrameOfTheBadNews) {
  poke();
  EXPECT_EQ(run_for(poke_spacing), 1U);
  poke();
  hear_from_room(0, 1);
  EXPECT_EQ(run_for(poke_spacing), 1U);
  hear_from_room(1, 1);
  EXPECT_EQ(run_for(poke_spacing), 0U);
}

}  // namespace
}  // namespace lullaby::test
