#include "client/core/sound/mixer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "shared/base/vec2.hpp"

namespace lullaby::client {
namespace {

constexpr std::size_t block_samples = Clip::block_samples;
using Block = std::array<float, block_samples>;

// Whatever rings at once shares this much of full scale, so a crowd is no louder than a chord.
constexpr float ceiling = 0.6F;

constexpr std::size_t damping_samples = Mixer::sample_rate / 50;
constexpr std::size_t same_strike_samples = Mixer::sample_rate / 200;

// The share of the way to its target that a one-pole filter goes in a sample.
constexpr float approach_rate(Seconds time_constant) {
  return static_cast<float>(1 / (time_constant.count() * Mixer::sample_rate));
}
constexpr float duck_rate = approach_rate(1.5ms);  // Quicker than any clip's attack.
constexpr float recover_rate = approach_rate(250ms);
constexpr float volume_step = approach_rate(40ms);

float damping_at(std::size_t samples) {
  return static_cast<float>(1 - ease(static_cast<double>(samples) / damping_samples));
}

std::int16_t to_pcm(float sample) {
  return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * 32767);
}

}  // namespace

void Mixer::schedule(ReadyCue ready) {
  const RoomTime at = ready.cue.at;
  pending_.emplace(at, std::move(ready));
}

void Mixer::cancel_pending() { pending_.clear(); }

void Mixer::set_volume(double volume) {
  // Squared, so that equal steps sound about equal.
  wanted_gain_ = volume > 0 ? static_cast<float>(std::min(volume * volume, 1.0)) : 0;
  if (samples_to_silence_ == 0) gain_ = wanted_gain_;
}

void Mixer::render(RoomTime first_sample_at, std::span<std::int16_t> interleaved) {
  const std::size_t length = interleaved.size() / channels;
  for (std::size_t done = 0; done < length;) {
    std::size_t count = std::min(block_samples, length - done);
    while (!pending_.empty()) {
      const ReadyCue& next = pending_.begin()->second;
      const Seconds wait = next.cue.at - first_sample_at;
      const double samples_away =
          std::round(wait.count() * sample_rate) - static_cast<double>(done);
      if (samples_away > 0) {
        count = static_cast<std::size_t>(std::min(samples_away, static_cast<double>(count)));
        break;
      }
      if (next.cue.timbre != Timbre::note || -wait <= note_grace) begin(next);
      pending_.erase(pending_.begin());
    }
    mix_block(interleaved.subspan(done * channels, count * channels));
    done += count;
  }
  if (idle()) keeping_rhythm_ = false;
}

void Mixer::skip_to(RoomTime now) {
  pending_.erase(pending_.begin(), pending_.upper_bound(now));
  playing_.clear();
  if (std::exchange(samples_to_silence_, 0) > 0) reverb_ = {};
  keeping_rhythm_ = false;
}

// As in a music box, a tine is damped when it is plucked again. Otherwise the two rings could
// cancel, and a repeated note would come out loud or faint by chance.
void Mixer::begin(const ReadyCue& ready) {
  keeping_rhythm_ |= ready.cue.timbre == Timbre::note;
  for (Playing& earlier : playing_) {
    if (earlier.clip != ready.clip || earlier.damped_for) continue;
    if (earlier.position < same_strike_samples) return;
    earlier.damped_for = 0;
  }
  playing_.push_back({ready.clip});
}

void Mixer::mix_block(std::span<std::int16_t> interleaved) {
  const std::size_t count = interleaved.size() / channels;
  if (!playing_.empty()) samples_to_silence_ = count + Reverb::tail_samples;
  if (samples_to_silence_ == 0) {
    std::ranges::fill(interleaved, 0);
    return;
  }
  samples_to_silence_ -= std::min(samples_to_silence_, count);

  Block left{};
  Block right{};
  float worst_peak = 0;
  for (auto& [clip, position, damped_for] : playing_) {
    Block sound;
    std::copy_n(&clip->samples[position], block_samples, sound.begin());
    float peak = clip->peak_from_block[position / block_samples];
    if (damped_for) {
      peak *= damping_at(*damped_for);
      for (std::size_t i = 0; i < count; ++i) sound[i] *= damping_at((*damped_for)++);
    }
    const StereoSample balance = clip->balance;
    for (std::size_t i = 0; i < block_samples; ++i) {
      left[i] += sound[i] * balance.left;
      right[i] += sound[i] * balance.right;
    }
    worst_peak += peak;
    position += count;
  }
  std::erase_if(playing_, [](const Playing& sound) {
    return sound.position >= sound.clip->length || sound.damped_for >= damping_samples;
  });

  // Ducking by what the clips could add up to, and not by what they do, needs no look-ahead.
  const float wanted_crowding = std::max(1.0F, worst_peak / ceiling);
  const float rate = wanted_crowding > crowding_ ? duck_rate : recover_rate;
  for (std::size_t i = 0; i < count; ++i) {
    crowding_ += rate * (wanted_crowding - crowding_);
    gain_ = std::clamp(wanted_gain_, gain_ - volume_step, gain_ + volume_step);
    const StereoSample sample = reverb_.pass({left[i] / crowding_, right[i] / crowding_});
    interleaved[channels * i] = to_pcm(sample.left * gain_);
    interleaved[channels * i + 1] = to_pcm(sample.right * gain_);
  }
}

}  // namespace lullaby::client
