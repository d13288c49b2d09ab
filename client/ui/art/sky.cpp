#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"

namespace lullaby::client::ui::art {
namespace {

void paint_moon(Pen& pen) {
  constexpr Colour line = rgb(0x9a7040);
  const Path profile = curve({heading(radians(-142)),
                              {-0.46, -0.58},
                              {-0.13, -0.46},
                              {0.07, -0.27},
                              {0.11, -0.12},
                              {-0.03, -0.06},
                              {-0.03, 0.03},
                              {0.13, 0.19},
                              {0.16, 0.44},
                              {-0.04, 0.73},
                              heading(radians(114))});
  const Path crescent = joined(arc({}, 1, 114, -142), profile);
  pen.stroke({{-0.38, 0.9}, {-0.38, 0.36}}, 0.012, palette::cream.faded(0.8));
  pen.outlined(star({-0.38, 0.26}, 0.12, 5, 0.5), palette::gold, 0.035, palette::gold);
  pen.fill(crescent, {{0, 0.1}, 1.05, {rgb(0xfffbe6), rgb(0xfff4c8), rgb(0xfbdc8e)}});
  for (const Vec2 crater : {Vec2{0.52, 0.64}, {0.82, 0.26}, {0.1, -0.8}, {0.52, -0.62}}) {
    pen.dot(crater, 0.045 + 0.03 * crater.x * crater.y * 2, rgb(0xeec672).faded(0.6));
  }
  pen.stroke(arc({0.42, 0.27}, 0.13, 205, 335), 0.034, line);
  pen.fill(oval({0.55, -0.08}, {0.15, 0.115}), palette::blush.faded(0.4));
  pen.stroke(curve({{0.08, -0.28}, {0.24, -0.33}, {0.38, -0.25}}), 0.032, line);
}

void paint_sun(Pen& pen) {
  constexpr Colour line = rgb(0xb8662a);
  for (int ray = 0; ray < 14; ++ray) {
    const Vec2 outward = heading(radians(ray * 360.0 / 14));
    pen.fill(petal(outward * 0.55, outward * (ray % 2 == 0 ? 1 : 0.88), 0.2), rgb(0xffc94d));
  }
  pen.dot({}, 0.64, {{-0.1, 0.15}, 0.8, {rgb(0xfff6b0), rgb(0xffdc62)}});
  for (const double side : {-1, 1}) {
    pen.stroke(arc({side * 0.23, 0.06}, 0.1, 20, 160), 0.04, line);
    pen.fill(oval({side * 0.38, -0.12}, {0.11, 0.08}), palette::blush.faded(0.5));
  }
  pen.stroke(arc({0, -0.06}, 0.2, 210, 330), 0.04, line);
}

void paint_cloud(Pen& pen) {
  const Ink vapour{{0, 0.35}, {0, -0.2}, {white, rgb(0xfbe6ea)}};
  pen.stroke({{-0.83, -0.04}, {0.83, -0.04}}, 0.32, vapour);
  pen.dot({-0.5, 0.09}, 0.27, vapour);
  pen.dot({-0.06, 0.2}, 0.38, vapour);
  pen.dot({0.42, 0.1}, 0.28, vapour);
}

void paint_sky_rainbow(Pen& pen) {
  for (int band = 0; band < 6; ++band) {
    const Colour colour = palette::rainbow.at(band);
    pen.stroke(arc({}, 0.96 - 0.06 * band, 0, 180), 0.064,
               Ink{{0, 0}, {0, 0.7}, {clear, colour.faded(0.8)}});
  }
}

void paint_butterfly(Pen& pen) {
  for (const double side : {-1, 1}) {
    pen.fill(oval({side * 0.38, -0.35}, {0.4, 0.3}, -side * 0.7), rgb(0xe4dcec));
    pen.fill(oval({side * 0.48, 0.28}, {0.56, 0.4}, side * 0.7), white);
    pen.dot({side * 0.58, 0.38}, 0.15, rgb(0xa89cc0));
  }
  pen.stroke({{0, -0.45}, {0, 0.4}}, 0.17, palette::plum);
}

}  // namespace

const Sprite moon{square(1.02), paint_moon};
const Sprite sun{square(1), paint_sun};
const Sprite cloud{{{-1, -0.22}, {1, 0.6}}, paint_cloud};
const Sprite sky_rainbow{{{-1, -0.04}, {1, 1}}, paint_sky_rainbow};
const Sprite butterfly{square(1), paint_butterfly};

}  // namespace lullaby::client::ui::art
