#include "client/core/sound/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <iterator>
#include <numbers>
#include <random>
#include <span>
#include <vector>

#include "client/core/sound/clip_bank.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

using Pcm = std::vector<std::int16_t>;

ReadyCue ready(const Cue& cue) {
  static ClipBank clips;
  return clips.prepare(cue);
}

Pcm render_for(Mixer& mixer, Seconds from, Seconds length) {
  Pcm pcm(Mixer::channels * std::lround(length.count() * Mixer::sample_rate));
  mixer.render(RoomTime{from}, pcm);
  return pcm;
}

Pcm sound_of(const std::vector<Cue>& cues, Seconds length) {
  Mixer mixer;
  for (const Cue& cue : cues) mixer.schedule(ready(cue));
  return render_for(mixer, 0s, length);
}

double peak_of(std::span<const std::int16_t> pcm) {
  const auto [lowest, highest] = std::ranges::minmax(pcm);
  return std::max<int>(-lowest, highest) / 32767.0;
}

// The loudest tenth of a second, as a root mean square.
double loudness_of(std::span<const std::int16_t> pcm) {
  constexpr std::size_t window = Mixer::channels * Mixer::sample_rate / 10;
  double loudest = 0;
  for (; pcm.size() >= window; pcm = pcm.subspan(window)) {
    double energy = 0;
    for (const double sample : pcm.first(window)) energy += sample * sample;
    loudest = std::max(loudest, std::sqrt(energy / window) / 32767);
  }
  return loudest;
}

// The largest third difference in the left channel: low tones all but vanish in it, clicks do not.
double click_of(const Pcm& pcm) {
  int largest = 0;
  for (std::size_t i = 6; i < pcm.size(); i += 2) {
    largest = std::max(largest, std::abs(pcm[i] - 3 * pcm[i - 2] + 3 * pcm[i - 4] - pcm[i - 6]));
  }
  return largest / 32767.0;
}

double strength_at(const Pcm& pcm, double hertz) {
  const auto step = std::polar(1.0, 2 * std::numbers::pi * hertz / Mixer::sample_rate);
  std::complex<double> phasor = 1;
  std::complex<double> sum;
  for (std::size_t i = 0; i < pcm.size(); i += 2, phasor *= step) sum += phasor * (1.0 * pcm[i]);
  return std::abs(sum);
}

TEST(Mixer, ACueStartsOnItsExactFrameWhateverTheBufferSize) {
  const Pcm at_zero = sound_of({{RoomTime{0s}}}, 20ms);
  for (const std::size_t frame : {1, 127, 128, 1000}) {
    Mixer mixer;
    mixer.schedule(
        ready({RoomTime{3600s + Seconds{static_cast<double>(frame) / Mixer::sample_rate}}}));
    Pcm pcm;
    for (Seconds at = 3600s; pcm.size() < 2 * frame + at_zero.size(); at += 7ms) {
      std::ranges::copy(render_for(mixer, at, 7ms), std::back_inserter(pcm));
    }
    Pcm expected(2 * frame);
    std::ranges::copy(at_zero, std::back_inserter(expected));
    pcm.resize(expected.size());
    EXPECT_EQ(pcm, expected) << frame;
  }
}

TEST(Mixer, ANoteSoundsOnceWhenTimeStepsBack) {
  Mixer mixer;
  mixer.schedule(ready({RoomTime{10ms}}));
  Pcm pcm = render_for(mixer, 0s, 50ms);
  std::ranges::copy(render_for(mixer, 0s, 50ms), std::back_inserter(pcm));
  EXPECT_EQ(pcm, sound_of({{RoomTime{10ms}}}, 100ms));
}

TEST(Mixer, ANoteIsNotLostWhenTimeStepsOverIt) {
  Mixer mixer;
  mixer.schedule(ready({RoomTime{52ms}}));
  EXPECT_EQ(peak_of(render_for(mixer, 0s, 50ms)), 0);
  EXPECT_GT(peak_of(render_for(mixer, 55ms, 50ms)), 0.2);
}

TEST(Mixer, ALateNoteIsLeftOutButOtherVoicesSoundAtOnce) {
  EXPECT_EQ(peak_of(sound_of({{RoomTime{-100ms}, Timbre::note}}, 20ms)), 0);
  for (const Timbre timbre : {Timbre::chime, Timbre::thump, Timbre::confetti, Timbre::clatter}) {
    const Pcm late = sound_of({{RoomTime{-100ms}, timbre}}, 20ms);
    EXPECT_GT(peak_of(late), 0.05);
    EXPECT_EQ(late, sound_of({{RoomTime{0s}, timbre}}, 20ms));
  }
}

TEST(Mixer, CancellingLetsWhatHasBegunRingOn) {
  Mixer mixer;
  mixer.schedule(ready({RoomTime{0s}}));
  mixer.schedule(ready({RoomTime{60ms}, Timbre::note, 67}));
  Pcm pcm = render_for(mixer, 0s, 50ms);
  mixer.cancel_pending();
  std::ranges::copy(render_for(mixer, 50ms, 50ms), std::back_inserter(pcm));
  EXPECT_EQ(pcm, sound_of({{RoomTime{0s}}}, 100ms));
}

TEST(Mixer, WhatWasSkippedIsNeverHeardAndTheRestIsOnTime) {
  Mixer mixer;
  mixer.schedule(ready({RoomTime{0s}}));
  mixer.schedule(ready({RoomTime{500ms}, Timbre::thump}));
  mixer.schedule(ready({RoomTime{1050ms}, Timbre::note, 67}));
  render_for(mixer, 0s, 100ms);
  mixer.skip_to(RoomTime{1s});
  EXPECT_EQ(render_for(mixer, 1s, 100ms), sound_of({{RoomTime{50ms}, Timbre::note, 67}}, 100ms));
  mixer.skip_to(RoomTime{2s});
  EXPECT_TRUE(mixer.idle());
}

TEST(Mixer, KeepsRhythmFromTheFirstNoteUntilAllIsSilent) {
  Mixer mixer;
  EXPECT_TRUE(mixer.idle());
  mixer.schedule(ready({RoomTime{0s}, Timbre::thump}));
  mixer.schedule(ready({RoomTime{1s}}));
  render_for(mixer, 0s, 500ms);
  EXPECT_FALSE(mixer.idle() || mixer.keeping_rhythm());
  render_for(mixer, 500ms, 3s);
  EXPECT_TRUE(mixer.keeping_rhythm());
  const Pcm end = render_for(mixer, 3500ms, 1600ms);
  EXPECT_EQ(peak_of(std::span{end}.last(Mixer::sample_rate)), 0);
  EXPECT_TRUE(mixer.idle() && !mixer.keeping_rhythm());
}

TEST(Mixer, TheBellIsInTuneAndItsFundamentalIsTheStrongestPartial) {
  for (int pitch = 43; pitch <= 127; pitch += 12) {
    const Pcm pcm = sound_of({{RoomTime{0s}, Timbre::note, pitch}}, 400ms);
    const double hertz = 440 * std::exp2((pitch - 69) / 12.0);
    const double fundamental = strength_at(pcm, hertz);
    EXPECT_GT(fundamental, strength_at(pcm, hertz * 1.005)) << pitch;
    EXPECT_GT(fundamental, strength_at(pcm, hertz / 1.005)) << pitch;
    // A partial above the Nyquist rate is looked for where it would alias to.
    for (const int partial : {2, 3, 4}) {
      EXPECT_GT(fundamental, (pitch < 127 ? 3 : 300) * strength_at(pcm, hertz * partial)) << pitch;
    }
  }
}

TEST(Mixer, MutingIsCompleteAndDoesNotClick) {
  Mixer mixer;
  mixer.schedule(ready({RoomTime{0s}}));
  Pcm pcm = render_for(mixer, 0s, 101ms);
  mixer.set_volume(0);
  std::ranges::copy(render_for(mixer, 101ms, 50ms), std::back_inserter(pcm));
  EXPECT_LT(click_of(pcm), 0.002);
  EXPECT_EQ(peak_of(render_for(mixer, 151ms, 50ms)), 0);
}

TEST(Mixer, FourRoundsOfTheDensestTuneNeitherClipNorClick) {
  std::mt19937 random{1};
  std::vector<Cue> cues;
  for (int round = 0; round < 4; ++round) {
    for (int i = 0; i < 72; ++i) {
      const RoomTime at{round * 137ms + (i - i % 4) * 1000ms / 24};
      cues.push_back({at, Timbre::note, 48 + static_cast<int>(random() % 24)});
    }
  }
  const Pcm pcm = sound_of(cues, 4s);
  EXPECT_LT(peak_of(pcm), 0.7);
  EXPECT_LT(click_of(pcm), 0.005);
}

TEST(Mixer, NoMashingIsTwiceAsLoudAsOneNote) {
  const double one_note = loudness_of(sound_of({{RoomTime{0s}}}, 100ms));
  std::mt19937 random{2};
  for (const Seconds gap : {0ms, 1ms, 6ms, 50ms}) {
    for (const unsigned pitches : {1, 3, 24}) {
      std::vector<Cue> cues;
      for (int i = 0; i < 300; ++i) {
        const Timbre timbre = i % 4 != 0 ? Timbre::chime : static_cast<Timbre>(random() % 5);
        cues.push_back({RoomTime{gap * i}, timbre, 84 + static_cast<int>(random() % pitches)});
      }
      const Pcm pcm = sound_of(cues, 500ms);
      EXPECT_LT(peak_of(pcm), 0.7);
      EXPECT_LT(loudness_of(pcm), 2 * one_note);
    }
  }
}

}  // namespace
}  // namespace lullaby::test
