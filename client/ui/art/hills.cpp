#include <cmath>

#include "client/ui/art/backdrop.hpp"
#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"

namespace lullaby::client::ui::art {
namespace {

struct Ridge {
  double height;
  double swell;
  double wavelength;
  double phase;
  Colour crest;
  Colour foot;

  [[nodiscard]] double at(double x) const {
    const double angle = radians(360) * x / wavelength + phase;
    return height + swell * (std::sin(angle) + 0.35 * std::sin(2.3 * angle + 1));
  }
};

constexpr Ridge far_ridge{17, 2.8, 52, 0.6, rgb(0x5a54a2), rgb(0x66609f)};
constexpr Ridge middle_ridge{12, 2.4, 66, 3.6, rgb(0x36488c), rgb(0x3d5490)};
constexpr Ridge near_ridge{6.8, 1.7, 58, 0.2, rgb(0x244a76), rgb(0x1d4468)};

void paint_ridge(Pen& pen, Box view, const Ridge& ridge, double hidden_below) {
  const double top = ridge.height + 2 * ridge.swell;
  if (!pen.reaches({{view.low.x, hidden_below - 2}, {view.high.x, top}})) return;
  constexpr int steps = 160;
  Path crest;
  for (int i = -1; i <= steps + 1; ++i) {
    const double x = view.low.x + view.size().x * i / steps;
    crest.push_back({x, ridge.at(x)});
  }
  pen.fill(joined(crest, {{crest.back().x, hidden_below}, {crest.front().x, hidden_below}}),
           {{0, ridge.height + ridge.swell}, {0, ridge.height - 6}, {ridge.crest, ridge.foot}});
  pen.stroke(crest, 0.16, mix(ridge.crest, rgb(0xc4c8ff), 0.16));
  scatter(view, 1.3, static_cast<int>(ridge.height), [&](double x, Dice& dice) {
    const Vec2 at{x, ridge.at(x) - dice.between(0.7, 6)};
    pen.stroke(placed({{-0.3, 0.25}, {-0.1, 0}, {0, 0.36}, {0.1, 0}, {0.3, 0.25}}, {at}), 0.07,
               rgb(0xb0c4ff).faded(0.11));
  });
}

void paint_woods(Pen& pen, Box view, const Ridge& ridge, double height, double depth) {
  scatter(view, height * 0.55, static_cast<int>(height * 10), [&](double x, Dice& dice) {
    if (std::sin(x / 4.5 + ridge.phase) < 0.25) return;
    const Placement place{{x, ridge.at(x) - 0.4}, height * dice.between(0.7, 1.15)};
    const Sprite& kind = dice.below(3) == 0 ? apple_tree : fir;
    paint_in_haze(pen, kind, place, ridge.crest.shaded(0.84), depth);
  });
}

void paint_sleeping_house(Pen& pen, double x, double height) {
  const Placement place{{x, middle_ridge.at(x) - 0.3}, height};
  paint_by_night(pen, cottage, place, 0.5);
  for (const double side : {-1, 1}) {
    const Vec2 window = place({side * 0.3, 0.27});
    pen.glow(window, height * 0.4, palette::lamplight.faded(0.45));
    pen.fill(rounded(box_around(window, Vec2{0.14, 0.14} * height), height * 0.03), palette::gold);
  }
  pen.taper(
      placed(curve({{0.29, 1.05}, {0.36, 1.25}, {0.28, 1.45}, {0.45, 1.7}, {0.7, 1.8}}), place),
      0.12, 0.5, {place({0, 1}), place({0, 1.9}), {rgb(0xd8d0ff).faded(0.35), clear}});
}

}  // namespace

void paint_hills(Pen& pen, Box view) {
  paint_woods(pen, view, far_ridge, 2, 1);
  paint_ridge(pen, view, far_ridge, 8);
  paint_woods(pen, view, middle_ridge, 3.6, 0.95);
  paint_sleeping_house(pen, 41, 4);
  paint_ridge(pen, view, middle_ridge, 4);
  paint_woods(pen, view, near_ridge, 5, 0.9);
  paint_ridge(pen, view, near_ridge, 0);
}

}  // namespace lullaby::client::ui::art
