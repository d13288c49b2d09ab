#include "client/core/sound/speaker_clock.hpp"
#include "tests/support/names.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace lullaby::test {
namespace {

// A sound card whose position moves in steps, and which is asked for it after a random delay.
struct SimulatedCard {
  static constexpr Seconds step = 21ms;

  // The clock's error at each step, in milliseconds.
  std::vector<double> run_for(Seconds length, bool keeping_rhythm) {
    std::vector<double> errors;
    for (const Seconds end = played + length; played < end;) {
      played += step;
      now += step * (1 + drift);
      const Seconds delay = 10ms * std::uniform_real_distribution{}(random);
      clock.observe(played, LocalTime{std::chrono::round<Micros>(now + delay)});
      const RoomTime believed = clock.time_of(played + 2 * step, keeping_rhythm);
      errors.push_back((believed - RoomTime{now + 2 * step}) / 1ms);
    }
    return errors;
  }

  double drift = 0;
  std::mt19937 random{1};
  Seconds played{};
  Seconds now = 5000s;
  SpeakerClock clock;
};

TEST(SpeakerClock, KeepsRhythmWithinAMillisecondThroughJitterAndDrift) {
  constexpr std::size_t two_seconds = 95;
  for (const double drift : {-200e-6, 0.0, 200e-6}) {
    SimulatedCard card{drift};
    card.run_for(1s, false);
    const std::vector<double> errors = card.run_for(10min, true);
    double worst_rhythm = 0;
    for (std::size_t i = two_seconds; i < errors.size(); ++i) {
      worst_rhythm = std::max(worst_rhythm, std::abs(errors[i] - errors[i - two_seconds]));
    }
    EXPECT_LT(worst_rhythm, 1) << drift;
    EXPECT_LT(std::abs(errors.back()), 5) << drift;
  }
}

TEST(SpeakerClock, JitterAloneNeverMovesTheRhythm) {
  SimulatedCard card;
  card.run_for(1s, false);
  const auto [least, most] = std::ranges::minmax(card.run_for(1min, true));
  EXPECT_LT(most - least, 0.001);
}

TEST(SpeakerClock, ASmallCorrectionIsSlewedInMusicAndTakenAtOnceInSilence) {
  SimulatedCard card;
  card.run_for(2s, false);
  card.clock.set_clock_offset(10ms);
  EXPECT_NEAR(card.run_for(1s, true).back(), 0.5, 0.5);
  EXPECT_NEAR(card.run_for(1s, false).front(), 10, 0.5);
}

TEST(SpeakerClock, ANewServersTimeIsTakenAtOnceEvenInMusic) {
  SimulatedCard card;
  card.run_for(2s, false);
  card.clock.set_clock_offset(-100s);
  EXPECT_NEAR(card.run_for(1s, true).front(), -100'000, 0.5);
}

TEST(SpeakerClock, RecoversFromAnUnderrunWithinHalfASecond) {
  SimulatedCard card;
  card.run_for(2s, false);
  card.now += 200ms;
  EXPECT_NEAR(card.run_for(500ms, true).back(), 0, 3);
}

TEST(SpeakerClock, ADeviceThatIsSlowToStartLeavesNoError) {
  SimulatedCard card;
  card.clock.observe(0s, LocalTime{std::chrono::round<Micros>(card.now - 30ms)});
  EXPECT_NEAR(card.run_for(1s, false).back(), 0, 1);
}

TEST(SpeakerClock, TheAudioOffsetAppliesAtOnce) {
  SimulatedCard card;
  card.run_for(2s, false);
  card.clock.set_audio_offset(10ms);
  EXPECT_NEAR(card.run_for(1s, true).front(), 10, 0.5);
}

}  // namespace
}  // namespace lullaby::test
