#include <benchmark/benchmark.h>

#include <cstdint>
#include <vector>

#include "shared/confetti/confetti.hpp"

namespace lullaby::test {
namespace {

// One frame's worth, with every piece already dropping, which costs most.
void pose_ten_thousand_confetti(benchmark::State& state) {
  std::vector<std::vector<ConfettiPiece>> bursts(10'000 / pieces_per_burst);
  for (std::uint32_t seed = 0; seed < bursts.size(); ++seed) bursts[seed] = confetti_burst(seed);
  for ([[maybe_unused]] auto round : state) {
    for (const auto& pieces : bursts) {
      for (const ConfettiPiece& piece : pieces) benchmark::DoNotOptimize(pose_at(piece, 4s));
    }
  }
}
BENCHMARK(pose_ten_thousand_confetti)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lullaby::test
