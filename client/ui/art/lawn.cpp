#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "client/ui/art/backdrop.hpp"
#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "shared/garden/field.hpp"

namespace lullaby::client::ui::art {
namespace {

void paint_fence(Pen& pen, Box view) {
  if (!pen.reaches({{ledge_width - 1, -1}, {view.high.x, 5}})) return;
  const Ink paint{{0, 4.6}, {0, 0.5}, {rgb(0x7f8cc0), rgb(0x42588c)}};
  for (const double y : {1.7, 3.2}) {
    pen.stroke({{ledge_width, y}, {view.high.x + 1, y}}, 0.34, rgb(0x40548a));
  }
  const int pickets = static_cast<int>((std::min(view.high.x, 400.0) - ledge_width) / 1.7) + 2;
  Dice dice{3};
  for (int i = 0; i < pickets; ++i) {
    const double top = dice.around(4.4, 0.25);
    const Path picket =
        closed({{-0.42, 0}, {0.42, 0}, {0.42, top - 0.55}, {0, top}, {-0.42, top - 0.55}});
    pen.fill(placed(picket, {{ledge_width + 1.7 * i, 0}, 1, dice.around(0, 0.05)}), paint);
  }
}

constexpr Box flower_bed{{42, -4.6}, {field_width + 1.5, 0}};

void paint_flower_bed(Pen& pen) {
  if (!pen.reaches(flower_bed.grown(2))) return;
  const Ink soil{{0, 0.4}, {0, -4}, {rgb(0x54404f), rgb(0x2e2742)}};
  const Path rim = rounded(flower_bed, 2.2);
  pen.fill(rim, soil);
  Dice dice{14};
  const Box inner = flower_bed.grown(-0.6);
  for (double x = inner.low.x + 1; x < inner.high.x - 1; x += dice.between(0.5, 1.1)) {
    for (const double y : {inner.low.y, inner.high.y})
      pen.dot({x, y}, dice.between(0.6, 1.1), soil);
    const Vec2 clod{x, dice.between(-4, -0.2)};
    pen.stroke(arc(clod, 0.3, 40, 140), 0.08, rgb(0x8a6e80).faded(0.35));
  }
  // Grass grows in over its edges.
  for (double x = inner.low.x + 1; x < inner.high.x; x += dice.between(0.5, 2.2)) {
    for (const double y : {flower_bed.high.y - 0.1, flower_bed.low.y - 0.5}) {
      paint_by_night(pen, tuft, {{x, y}, dice.between(0.6, 1.2)}, 0.48);
    }
  }
  for (std::size_t i = 0; i < rim.size(); i += 3) {
    paint_by_night(pen, tuft, {rim[i] - Vec2{0, 0.4}, dice.between(0.7, 1.1)}, 0.48);
  }
}

// It stands for the right wall.
void paint_poplar(Pen& pen) {
  constexpr double x = field_width + 2.2;
  if (!pen.reaches({{x - 5, -3}, {x + 5, 38}})) return;
  const Path crown = petal({x, -1}, {x, 36}, 7);
  pen.fill(crown, {{x - 3.5, 0}, {x + 2, 0}, {rgb(0x27607a), rgb(0x173858)}});
  Dice dice{8};
  for (int i = 0; i < 150; ++i) {
    const Vec2 rim = crown.at(dice.below(static_cast<int>(crown.size())));
    const Vec2 at{std::lerp(x, rim.x, dice.between(0.3, 1)), rim.y - dice.between(0, 1)};
    pen.fill(petal(at, at + Vec2{(at.x - x) * 0.16, 1.5}, 0.65),
             mix(rgb(0x1d4868), rgb(0x38808a), dice.between(0, 1)));
  }
}

}  // namespace

void paint_lawn(Pen& pen, Box view) {
  paint_fence(pen, view);
  scatter(view, 7, 20, [&](double x, Dice& dice) {
    paint_by_night(pen, bush, {{x, 0.3}, dice.between(1.8, 3.3)}, 0.66);
  });
  paint_poplar(pen);
  pen.fill(rectangle({view.low - Vec2{1, 1}, {view.high.x + 1, 0.9}}),
           {{0, 0.9},
            {0, -14},
            {rgb(0x2f7c6a), rgb(0x1c5656), rgb(0x174650), rgb(0x133a4a), rgb(0x103044)}});
  scatter(view, 0.6, 21, [&](double x, Dice& dice) {
    paint_by_night(pen, tuft, {{x, 0.6}, dice.between(0.6, 1.3)}, 0.5);
  });

  paint_flower_bed(pen);
  for (const Vec2 stalk : {Vec2{32.4, 4.6}, {33.8, 3.5}, {38.2, 3}, {39.4, 4}}) {
    paint_by_night(pen, stalk.x < 35 ? bluebell : daisy, {{stalk.x, -0.4}, stalk.y}, 0.3);
  }
}

void paint_wild_flowers(Pen& pen, Box view) {
  constexpr std::array wild{&tuft,  &tuft,  &tuft,     &tuft,  &tuft,
                            &daisy, &daisy, &bluebell, &tulip, &toadstool};
  const int rows = static_cast<int>(std::min(-view.low.y, 90.0) / 1.8) + 1;
  for (int row = 0; row <= rows; ++row) {
    scatter(view, 2.4 + 0.4 * row, 30 + row, [&](double x, Dice& dice) {
      const Vec2 at{x, -1.8 * row - dice.between(0, 1.2)};
      if (at.x < ledge_width + 1 && at.y > -1.6) return;
      if (flower_bed.grown(1).contains(at) || flower_bed.contains(at + Vec2{0, 2})) return;
      const Sprite& kind = *wild.at(dice.below(wild.size()));
      const bool low = &kind == &tuft || &kind == &toadstool;
      const double height = dice.between(0.8, 1.2) * (low ? 1 : 1.8) * (1 + 0.04 * row);
      paint_by_night(pen, kind, {at, height}, &kind == &tuft ? 0.56 : 0.3);
    });
  }
}

}  // namespace lullaby::client::ui::art
