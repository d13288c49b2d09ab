#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"

namespace lullaby::client::ui::art {
namespace {

constexpr Colour timber = rgb(0x8a5638);

void paint_lit_window(Pen& pen, Vec2 centre, double reach) {
  pen.outlined(rounded(box_around(centre, {2 * reach, 2 * reach}), reach / 3), palette::gold,
               reach / 4, timber);
  pen.stroke({centre - Vec2{reach, 0}, centre + Vec2{reach, 0}}, reach / 5, timber);
  pen.stroke({centre - Vec2{0, reach}, centre + Vec2{0, reach}}, reach / 5, timber);
}

void paint_door(Pen& pen, double half_width, double height, Colour colour) {
  pen.fill(joined(arc({0, height - half_width}, half_width, 0, 180),
                  {{-half_width, 0}, {half_width, 0}}),
           colour);
  pen.dot({half_width / 2, height * 0.42}, half_width / 7, palette::gold);
}

void paint_cottage(Pen& pen) {
  pen.fill(rounded({{0.22, 0.6}, {0.35, 1}}, 0.02), rgb(0xb86a58));
  pen.fill(rectangle({{-0.48, 0}, {0.48, 0.55}}),
           {{0, 0.2}, {0, 0.55}, {palette::cream, rgb(0xe6c8a8)}});
  const Path roof = closed({{-0.58, 0.5}, {0.58, 0.5}, {0.36, 0.87}, {-0.36, 0.87}});
  pen.outlined(roof, rgb(0xe0645a), 0.06, rgb(0xe0645a));
  for (int row = 0; row < 3; ++row) {
    for (int tile = row; tile < 8; ++tile) {
      pen.stroke(arc({-0.455 + 0.13 * tile - 0.065 * row, 0.59 + 0.115 * row}, 0.062, 190, 350),
                 0.012, rgb(0xb2444a));
    }
  }
  paint_door(pen, 0.1, 0.36, rgb(0x4a94c4));
  for (const double side : {-1, 1}) paint_lit_window(pen, {side * 0.3, 0.27}, 0.08);
}

void paint_windmill(Pen& pen) {
  pen.fill(closed({{-0.19, 0}, {0.19, 0}, {0.11, 0.62}, {-0.11, 0.62}}),
           {{-0.1, 0}, {0.2, 0}, {palette::cream, rgb(0xdfbfa4)}});
  pen.fill(arc({0, 0.6}, 0.14, 0, 180), rgb(0x4a94c4));
  paint_door(pen, 0.05, 0.16, palette::berry);
  paint_lit_window(pen, {0, 0.3}, 0.032);
  for (int sail = 0; sail < 4; ++sail) {
    pen.within({{0, 0.64}, 1, radians(35 + 90 * sail)}, [&] {
      pen.outlined(rectangle({{0.09, 0}, {0.38, 0.095}}), white, 0.009, timber);
      for (const double x : {0.16, 0.235, 0.31}) pen.stroke({{x, 0}, {x, 0.095}}, 0.007, timber);
      pen.stroke({{}, {0.39, 0}}, 0.017, timber);
    });
  }
  pen.dot({0, 0.64}, 0.025, palette::berry);
}

void paint_sheep(Pen& pen) {
  constexpr Colour face = rgb(0x5c4a5e);
  for (const double x : {-0.32, -0.17, 0.14, 0.29}) pen.stroke({{x, 0.04}, {x, 0.35}}, 0.08, face);
  for (const double x : {-0.22, 0.22, 0.0})
    pen.within({{x, 0.56}, 0.38, x * 5}, [&] { puff.paint(pen); });
  pen.fill(oval({0.35, 0.72}, {0.11, 0.05}, 0.5), face);
  pen.fill(oval({0.72, 0.72}, {0.11, 0.05}, -0.5), face);
  pen.fill(oval({0.54, 0.65}, {0.15, 0.19}), face);
  pen.within({{0.54, 0.85}, 0.135}, [&] { puff.paint(pen); });
  for (const double x : {0.48, 0.6}) pen.dot({x, 0.67}, 0.024, white);
  pen.stroke(arc({0.54, 0.59}, 0.05, 210, 330), 0.016, white);
}

void paint_duck(Pen& pen) {
  const Ink down{{0, 1}, {0, 0}, {rgb(0xfff08a), rgb(0xffc933)}};
  pen.stroke(oval({0, 0.07}, {0.66, 0.1}), 0.03, white.faded(0.7));
  pen.fill(oval({0.58, 0.66}, {0.16, 0.07}), rgb(0xff8a3c));
  pen.fill(blob({{-0.6, 0.56}, {-0.25, 0.46}, {0.3, 0.5}, {0.5, 0.25}, {0.3, 0.04}, {-0.35, 0.05}}),
           down);
  pen.dot({0.25, 0.7}, 0.26, down);
  pen.dot({0.35, 0.76}, 0.04, palette::cocoa);
  pen.stroke(arc({-0.05, 0.38}, 0.2, 190, 330), 0.035, rgb(0xeba424));
}

void paint_signpost(Pen& pen) {
  constexpr Colour edge = rgb(0x5e3622);
  pen.outlined(rounded({{-0.055, 0}, {0.055, 0.7}}, 0.02), timber, 0.018, edge);
  const Path board = closed(
      {{-0.62, 0.52}, {0.52, 0.54}, {0.7, 0.75}, {0.52, 0.96}, {-0.62, 0.95}, {-0.59, 0.74}});
  pen.stroke(board, 0.06, edge);
  pen.outlined(board, {{0, 0.96}, {0, 0.5}, {rgb(0xf2cb92), rgb(0xd9a265)}}, 0.02, rgb(0xdfae72));
  for (const double y : {0.6, 0.89}) {
    pen.stroke(curve({{-0.55, y}, {-0.2, y + 0.012}, {0.15, y - 0.008}, {0.45, y + 0.01}}), 0.009,
               edge.faded(0.25));
  }
}

}  // namespace

const Sprite cottage{{{-0.63, -0.01}, {0.63, 1.01}}, paint_cottage};
const Sprite windmill{{{-0.42, -0.01}, {0.42, 1.05}}, paint_windmill};
const Sprite sheep{{{-0.62, -0.02}, {0.85, 1.02}}, paint_sheep};
const Sprite duck{{{-0.7, -0.06}, {0.76, 1}}, paint_duck};
const Sprite signpost{{{-0.67, -0.02}, {0.75, 1}}, paint_signpost};

}  // namespace lullaby::client::ui::art
