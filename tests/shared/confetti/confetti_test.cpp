#include "shared/confetti/confetti.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "shared/base/dice.hpp"

namespace lullaby::test {
namespace {

double rise_when_dropping(const ConfettiPiece& piece) {
  return piece.velocity.y + piece.acceleration.y * piece.drops_at.count();
}

TEST(Confetti, TheDiceAreSplitMix64OnEveryMachine) {
  EXPECT_EQ(Dice{0}.between(0, 0x1p53), static_cast<double>(0xe220a8397b1dcdaf >> 11));
}

TEST(Confetti, ASeedDecidesTheWholeBurst) {
  const auto last_piece = [](std::uint32_t seed) {
    return pose_at(confetti_burst(seed).back(), 3s).offset;
  };
  EXPECT_EQ(last_piece(7), last_piece(7));
  EXPECT_NE(last_piece(7), last_piece(8));
}

TEST(Confetti, EveryPieceLeavesTheMuzzleOnItsOwnParabola) {
  for (const ConfettiPiece& piece : confetti_burst(1)) {
    EXPECT_EQ(pose_at(piece, 0s).offset, Vec2{});
    const double t = piece.drops_at.count() / 2;
    const Vec2 expected = piece.velocity * t + piece.acceleration * (t * t / 2);
    EXPECT_LT(length(pose_at(piece, Seconds{t}).offset - expected), 1e-9);
  }
}

TEST(Confetti, APieceDropsForGoodWithoutAJumpAndIsGoneInTime) {
  for (const ConfettiPiece& piece : confetti_burst(2)) {
    Vec2 last = pose_at(piece, piece.drops_at).offset;
    for (Seconds age = piece.drops_at + 50ms; age < confetti_life; age += 50ms) {
      const Vec2 now = pose_at(piece, age).offset;
      ASSERT_LT(now.y, last.y);
      ASSERT_LT(length(now - last), 3);
      last = now;
    }
    EXPECT_EQ(pose_at(piece, confetti_life).opacity, 0);
  }
}

TEST(Confetti, PiecesDropFromJustPastTheirPeakToWellBeforeIt) {
  const auto pieces = confetti_burst(3);
  const double latest = rise_when_dropping(std::ranges::min(pieces, {}, rise_when_dropping));
  EXPECT_LT(latest, -1);
  EXPECT_GT(latest, -2);
}

TEST(Confetti, ThreeInAThousandStallEachTick) {
  constexpr int bursts = 20;
  constexpr Ticks early{20};  // No piece has slowed to its threshold yet.
  double stalled = 0;
  for (std::uint32_t seed = 0; seed < bursts; ++seed) {
    for (const ConfettiPiece& piece : confetti_burst(seed)) stalled += piece.drops_at < early;
  }
  EXPECT_NEAR(stalled / (bursts * pieces_per_burst), 1 - std::pow(0.997, early.count()), 0.005);
}

TEST(Confetti, ADroppingPieceFlipsSwaysAndKeepsALittleOfItsSpeed) {
  for (const ConfettiPiece& piece : confetti_burst(4)) {
    const Seconds sway{radians(360) / piece.sway_rate};
    const auto x_after = [&](double sways) {
      return pose_at(piece, piece.drops_at + sway * sways).offset.x;
    };
    EXPECT_NEAR((x_after(3) - x_after(2)) / sway.count() / piece.velocity.x, 0.1, 0.02);
    EXPECT_NEAR(x_after(2.25) - (x_after(2) + x_after(2.5)) / 2, piece.sway_width, 0.05);
    const Seconds half_flip{radians(180) / piece.flip_rate};
    EXPECT_NEAR(pose_at(piece, piece.drops_at + half_flip).face, -1, 1e-6);
  }
}

}  // namespace
}  // namespace lullaby::test
