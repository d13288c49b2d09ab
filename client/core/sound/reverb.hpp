#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace lullaby::client {

struct StereoSample {
  float left = 0;
  float right = 0;
};

// A small, soft room: four delay lines that feed one another through a Hadamard matrix.
class Reverb {
 public:
  static constexpr std::size_t tail_samples = 72'000;  // By then, below one bit in sixteen.

  // The sample with the room's echoes added.
  [[nodiscard]] StereoSample pass(StereoSample dry) {
    for (std::size_t i = 0; i < delays.size(); ++i) {
      echo_[i] += brightness * (lines_[(now_ - delays[i]) % capacity][i] - echo_[i]);
    }
    const auto [a, b, c, d] = echo_;
    const float in = dry.left + dry.right + denormal_guard;
    lines_[now_++ % capacity] = {in + feedback * (a + b + c + d), in + feedback * (a - b + c - d),
                                 in + feedback * (a + b - c - d), in + feedback * (a - b - c + d)};
    return {dry.left + wetness * (a - c), dry.right + wetness * (b - d)};
  }

 private:
  static constexpr std::size_t capacity = 4096;
  static constexpr std::array<std::size_t, 4> delays{1433, 1867, 2251, 2797};  // Primes.
  static constexpr float feedback = 0.36F;  // 0.5 would ring for ever.
  static constexpr float brightness = 0.35F;
  static constexpr float wetness = 0.03F;
  static constexpr float denormal_guard = 1e-12F;

  std::vector<std::array<float, 4>> lines_{capacity};
  std::array<float, 4> echo_{};
  std::size_t now_ = 0;
};

}  // namespace lullaby::client
