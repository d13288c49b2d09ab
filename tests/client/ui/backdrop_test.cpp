#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "client/ui/art/backdrop.hpp"
#include "tests/support/names.hpp"

namespace lullaby::test {
namespace {

// Art that misses a band is left out of it, so bounds that are too tight would show as a seam.
TEST(Backdrop, PaintedInBandsItIsTheSamePicture) {
  constexpr Box view{{-18, -8}, {110, 56}};
  constexpr int scale = 4;
  constexpr int width = 128 * scale;
  constexpr int height = 64 * scale;
  const auto painted = [&](int rows) {
    std::vector<std::uint8_t> bytes;
    for (int top = 0; top < height; top += rows) {
      Pen pen{width, rows, {view.low * -scale - Vec2{0, 1} * top, scale}};
      art::paint_backdrop(pen, view);
      bytes.insert(bytes.end(), pen.rgba(), pen.rgba() + std::ptrdiff_t{4} * width * rows);
    }
    return bytes;
  };
  const std::vector<std::uint8_t> whole = painted(height);
  const std::vector<std::uint8_t> banded = painted(4);
  int worst = 0;
  for (std::size_t i = 0; i < whole.size(); ++i)
    worst = std::max(worst, std::abs(whole[i] - banded[i]));
  EXPECT_LE(worst, 4);
}

}  // namespace

}  // namespace lullaby::test
