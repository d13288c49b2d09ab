#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "shared/garden/cannon_shape.hpp"

namespace lullaby::client::ui::art {
namespace {

constexpr Colour wood_line = rgb(0x552c1c);
constexpr double toy_line = 0.11;

Ink brass(double half_height) {
  return {{0, half_height},
          {0, -half_height},
          {rgb(0xffe08a), rgb(0xfff0b0), rgb(0xf0b53e), rgb(0xb9752a)}};
}

void paint_barrel(Pen& pen) {
  const Ink maple{
      {0, 1.2}, {0, -1.2}, {rgb(0xe2a566), rgb(0xf5c88c), rgb(0xd8964f), rgb(0xa55f33)}};
  pen.outlined(circle({-breech_length - 0.15, 0}, 0.42), brass(0.42), toy_line, wood_line);

  const Path body = closed(joined(arc({-0.3, 0}, 1.2, 90, 270),
                                  {{barrel_length - 0.3, -0.88}, {barrel_length - 0.3, 0.88}}));
  pen.fill(body, maple);
  pen.clipped(body, [&] {
    for (const double y : {-0.75, -0.35, 0.15, 0.7}) {
      pen.stroke(
          curve(
              {{-1.4, y * 0.8}, {0.2, y * 1.1}, {1.8, y - 0.08}, {3.2, y + 0.04}, {4.8, y * 0.8}}),
          0.045, wood_line.faded(0.25));
    }
    pen.fill(rectangle({{1.5, -1.3}, {3.3, 1.3}}),
             {{0, 1.1}, {0, -1.1}, {rgb(0x4fa3cf), rgb(0x6cc0e4), rgb(0x3c86bd), rgb(0x285a96)}});
    pen.outlined(star({2.4, 0}, 0.55, 5, 0.48), palette::cream, 0.1, palette::cream);
  });
  pen.stroke(body, toy_line, wood_line);

  for (const Vec2 band : {Vec2{1.4, 1.16}, Vec2{3.4, 1.04}}) {
    pen.outlined(rounded(box_around({band.x, 0}, {0.36, 2 * band.y}), 0.17), brass(band.y), 0.08,
                 wood_line);
  }
  pen.outlined(rounded({{barrel_length - 0.7, -1.16}, {barrel_length, 1.16}}, 0.33), brass(1.16),
               toy_line, wood_line);
}

void paint_carriage(Pen& pen) {
  const Ink red{{0, 2.4}, {0, -0.8}, {rgb(0xf5776b), rgb(0xdc4b52), rgb(0xa83048)}};
  const Path cheek = closed(curve(
      {{-2, 0.4}, {-1.15, 1.1}, {-0.65, 2.2}, {0, 2.55}, {0.65, 2.2}, {1.15, 1.1}, {2, 0.4}}));
  pen.outlined(cheek, red, toy_line, wood_line);
  pen.outlined(rounded(box_around({}, base_half_size * 2), 0.5), red, toy_line, wood_line);
  pen.stroke({{-2.4, 0.4}, {2.4, 0.4}}, 0.1, palette::cream.faded(0.6));
  pen.within({{0, pivot_height}}, [&] {
    pen.outlined(circle({}, 0.38), brass(0.38), 0.08, wood_line);
    pen.stroke({{-0.16, -0.1}, {0.16, 0.1}}, 0.07, wood_line);
  });
}

void paint_wheel(Pen& pen) {
  for (int spoke = 0; spoke < 8; ++spoke) {
    const Path line{{}, heading(radians(45 * spoke)) * 1.25};
    pen.stroke(line, 0.36, wood_line);
    pen.stroke(line, 0.2, rgb(0xf7d9a4));
  }
  constexpr double rim = wheel_radius - 0.27;
  pen.stroke(circle({}, rim), 0.54, wood_line);
  pen.stroke(circle({}, rim), 0.35, rgb(0xdf9f58));
  pen.stroke(circle({}, rim + 0.1), 0.08, rgb(0xf7cf94));
  for (int stud = 0; stud < 8; ++stud) {
    pen.dot(heading(radians(45 * stud + 22.5)) * rim, 0.075,
            stud % 2 == 0 ? wood_line : palette::cream);
  }
  pen.outlined(circle({}, 0.52), rgb(0x4697c9), 0.09, wood_line);
  pen.fill(star({}, 0.36, 5, 0.48), palette::gold);
}

}  // namespace

const Sprite barrel{{{-2.2, -1.3}, {barrel_length + 0.1, 1.3}}, paint_barrel};
const Sprite carriage{{{-3.1, -0.8}, {3.1, 2.7}}, paint_carriage};
const Sprite wheel{square(wheel_radius + 0.05), paint_wheel};

}  // namespace lullaby::client::ui::art
