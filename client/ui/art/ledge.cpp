#include <algorithm>
#include <cmath>

#include "client/ui/art/backdrop.hpp"
#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "shared/garden/field.hpp"

namespace lullaby::client::ui::art {
namespace {

constexpr double wall_foot = -0.7;

void paint_stones(Pen& pen, double left) {
  pen.fill(rectangle({{left, wall_foot}, {ledge_width - 0.2, ledge_height - 0.2}}), rgb(0x2c2c58));
  constexpr int courses = 5;
  constexpr double course_height = (ledge_height - 0.3 - wall_foot) / courses;
  for (int course = 0; course < courses; ++course) {
    Dice dice(course + 40);
    const double y = wall_foot + course * course_height;
    for (double right = ledge_width + dice.around(0, 0.2); right > left;) {
      const double width = dice.between(1.9, 3.8);
      const Colour stone = mix(rgb(0x5d5f9a), rgb(0x7d6c9e), dice.between(0, 1))
                               .shaded(dice.between(0.72, 0.86) + 0.035 * course);
      const Path shape =
          rounded(box_around({}, {width - 0.18, course_height - 0.16}), dice.between(0.45, 0.7));
      pen.fill(
          placed(shape, {{right - width / 2, y + course_height / 2}, 1, dice.around(0, 0.04)}),
          {{0, y + course_height}, {0, y}, {mix(stone, white, 0.14), stone, stone.shaded(0.84)}});
      right -= width;
    }
  }
}

void paint_mouse_house(Pen& pen) {
  constexpr Colour frame = rgb(0x3a2638);
  const Path door = closed(joined(arc({0, 2.2}, 1.4, 0, 180), {{-1.4, 0}, {1.4, 0}}));
  pen.stroke(door, 0.7, rgb(0x9488b4));
  pen.fill(door, {{0, 3.6}, {0, 0}, {rgb(0xd9605a), rgb(0x9c3a4c)}});
  pen.clipped(door, [&] {
    for (const double x : {-0.7, 0.0, 0.7}) pen.stroke({{x, 0}, {x, 4}}, 0.06, frame.faded(0.5));
  });
  pen.stroke(door, 0.14, frame);
  pen.dot({0.9, 1.4}, 0.16, palette::gold);
  for (const Placement& window : {Placement{{0, 2.4}, 0.5}, Placement{{-4, 3}, 0.95}}) {
    pen.within(window, [&] {
      pen.glow({}, 3.8, palette::lamplight.faded(0.4));
      pen.outlined(circle({}, 1), {{}, 1, {rgb(0xfff6c8), rgb(0xffbd52)}}, 0.22, frame);
      pen.stroke({{-1, 0}, {1, 0}}, 0.13, frame);
      pen.stroke({{0, -1}, {0, 1}}, 0.13, frame);
    });
  }
}

void paint_ivy(Pen& pen, double x, Dice& dice) {
  const int leaves = 3 + dice.below(6);
  for (int i = 0; i < leaves; ++i) {
    const Vec2 at{x + 0.25 * std::sin(i * 0.9 + x), ledge_height - 0.7 - 0.55 * i};
    const Vec2 tip = at + Vec2{i % 2 == 0 ? 0.8 : -0.8, -0.55} * (1 - 0.05 * i);
    pen.fill(petal(at, tip, 0.62 - 0.03 * i),
             mix(rgb(0x2c7a66), rgb(0x5aae78), dice.between(0, 1)));
    if (dice.below(5) == 0) pen.dot(at, 0.19, rgb(0xf7b8d4));
  }
}

}  // namespace

void paint_ledge(Pen& pen, Box view) {
  const double left = std::max(view.low.x, -400.0) - 1;
  if (!pen.reaches({{left, -3}, {ledge_width + 2, ledge_height + 2}})) return;
  paint_stones(pen, left);
  pen.within({{21, wall_foot + 0.1}}, [&] { paint_mouse_house(pen); });

  const auto along_ledge = [&](double spacing, int seed, auto plant) {
    scatter(view, spacing, seed, [&](double x, Dice& dice) {
      if (x < ledge_width - 0.4) plant(x, dice);
    });
  };
  along_ledge(3.4, 50, [&](double x, Dice& dice) {
    if (x < 14.5 || x > 23.5) paint_ivy(pen, x, dice);
  });
  along_ledge(0.7, 51, [&](double x, Dice& dice) {
    paint_by_night(pen, tuft, {{x, ledge_height - 0.2}, dice.between(0.5, 1)}, 0.45);
  });
  const Ink turf{{0, ledge_height}, {0, ledge_height - 1.4}, {rgb(0x5cb27c), rgb(0x2a7662)}};
  pen.stroke({{left, ledge_height - 0.4}, {ledge_width - 0.2, ledge_height - 0.4}}, 0.9, turf);
  along_ledge(0.6, 52, [&](double x, Dice& dice) {
    pen.dot({x, ledge_height - 0.75}, dice.between(0.35, 0.62), turf);
  });
  along_ledge(0.7, 53, [&](double x, Dice& dice) {
    if (x < 19 || x > 23)
      paint_by_night(pen, tuft, {{x, wall_foot - 0.2}, dice.between(0.8, 1.5)}, 0.52);
  });
  paint_by_night(pen, toadstool, {{25, wall_foot - 0.3}, 2.1}, 0.15);
  paint_by_night(pen, toadstool, {{26.6, wall_foot - 0.5}, 1.3, -0.15}, 0.15);
}

}  // namespace lullaby::client::ui::art
