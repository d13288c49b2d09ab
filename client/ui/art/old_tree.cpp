#include <cmath>

#include "client/ui/art/backdrop.hpp"
#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "shared/garden/field.hpp"

namespace lullaby::client::ui::art {
namespace {

void paint_foliage(Pen& pen, Vec2 centre, double radius, Colour light, Dice& dice) {
  const Ink leaves{
      centre + Vec2{radius / 2, radius}, centre - Vec2{0, radius}, {light, light.shaded(0.68)}};
  pen.dot(centre, radius * 0.86, leaves);
  for (int i = 0; i < 13; ++i) {
    pen.dot(centre + heading(radians(i * 360.0 / 13)) * (radius * 0.78),
            radius * dice.between(0.2, 0.3), leaves);
  }
  for (int i = 1; i < 26; ++i) {
    const Vec2 at = centre + heading(i * 2.4) * (radius * 0.18 * std::sqrt(i));
    const Vec2 tip = at + heading(dice.around(-1, 0.9)) * 0.95;
    pen.fill(petal(at, tip, 0.45), mix(light, rgb(0x9fe0c0), 0.3).faded(dice.between(0.15, 0.55)));
  }
}

void paint_lantern(Pen& pen, Vec2 hook, double drop, Colour paper_colour) {
  const Vec2 centre = hook - Vec2{0, drop};
  pen.glow(centre, 4.2, mix(paper_colour, palette::lamplight, 0.5).faded(0.4));
  pen.stroke({hook, centre}, 0.07, rgb(0xb9a9c9));
  pen.fill(rounded(box_around(centre, {0.7, 2}), 0.12), rgb(0x5c3a3c));
  pen.fill(oval(centre, {0.98, 0.86}),
           {centre, 1, {rgb(0xfffbe0), mix(palette::cream, paper_colour, 0.5), paper_colour}});
  for (const double width : {0.28, 0.68}) {
    pen.stroke(oval(centre, {width, 0.84}), 0.04, paper_colour.shaded(0.8).faded(0.6));
  }
}

void paint_owl(Pen& pen) {
  constexpr Colour feathers = rgb(0x9a7a86);
  for (const double side : {-1, 1})
    pen.fill(petal({side * 0.3, 1.6}, {side * 0.78, 2.4}, 0.5), feathers);
  pen.fill(oval({0, 1.05}, {0.88, 1.1}), feathers);
  pen.fill(oval({0, 0.66}, {0.55, 0.62}), rgb(0xe0c8b8));
  for (const double side : {-1, 1}) {
    pen.fill(petal({side * 0.78, 1.25}, {side * 0.66, 0.1}, 0.42), rgb(0x745a70));
    pen.dot({side * 0.35, 1.52}, 0.38, palette::cream);
    pen.dot({side * 0.35 + 0.07, 1.5}, 0.18, palette::plum);
    pen.dot({side * 0.35 + 0.12, 1.57}, 0.055, white);
    pen.stroke(arc({side * 0.19, 0.8}, 0.13, 200, 340), 0.05, feathers);
    pen.stroke({{side * 0.2, 0}, {side * 0.36, 0}}, 0.17, rgb(0xf0a848));
  }
  pen.stroke(arc({0, 0.52}, 0.13, 200, 340), 0.05, feathers);
  pen.fill(closed({{-0.13, 1.32}, {0.13, 1.32}, {0, 1.03}}), rgb(0xf0a848));
}

}  // namespace

void paint_old_tree(Pen& pen) {
  if (!pen.reaches({{-16, 6}, {20, 48}})) return;
  Dice dice{11};
  for (const Vec2 centre : {Vec2{-9, 35}, {-3, 41}, {5, 39.5}, {12, 37.5}}) {
    paint_foliage(pen, centre, 5.4, rgb(0x1d4062), dice);
  }

  const Ink bark{{-3, 0}, {2.4, 0}, {rgb(0x2a2044), rgb(0x46304e)}};
  const double root = ledge_height - 0.5;
  const Path moonlit_side = curve({{1.2, 36}, {2, 26}, {1.7, 17}, {2.2, 10.8}, {4.4, root}});
  pen.stroke(moonlit_side, 0.4, rgb(0x8a648c));
  const Path bough = curve({{0, 22.6}, {3.6, 26.4}, {8, 27.6}, {13, 29.2}, {17, 29.4}});
  pen.taper(placed(bough, {{0, 0.18}}), 2, 0.25, rgb(0x8a648c));
  pen.fill(joined(curve({{-6, root}, {-3.8, 11}, {-3.2, 22}, {-4, 36}}), moonlit_side), bark);
  pen.taper(bough, 2, 0.25, bark);
  pen.taper(curve({{0, 29}, {3.6, 32.5}, {8, 36}}), 1.5, 0.5, bark);
  pen.taper(curve({{-2.5, 26}, {-6, 30}, {-9, 35}}), 1.7, 0.5, bark);
  for (const double x : {-2.2, -1.0, 0.3, 1.1}) {
    const double y = dice.between(10, 15);
    pen.taper(curve({{x, y}, {x - 0.25, y + 3}, {x + 0.1, y + 6}, {x - 0.1, y + 9}}), 0.14, 0.04,
              rgb(0x1e1736).faded(0.6));
  }
  for (const Vec2 twig : {Vec2{17, 29.4}, {15.2, 29.4}, {12.2, 29}}) {
    pen.fill(petal(twig, twig + Vec2{1.3, 1.2}, 0.8), rgb(0x3c8480));
    pen.fill(petal(twig, twig + Vec2{1.6, -0.5}, 0.75), rgb(0x2c6c74));
  }

  for (const Vec2 centre : {Vec2{-6, 33}, {8, 36.2}, {1, 36}}) {
    paint_foliage(pen, centre, 4.1, rgb(0x28607a), dice);
  }
  paint_lantern(pen, {5.2, 26.6}, 3.6, rgb(0xff8f7a));
  paint_lantern(pen, {11.4, 28.3}, 2.7, rgb(0xffc04d));
  pen.within({{8.2, 28.1}, 1.35}, [&] { paint_owl(pen); });
}

}  // namespace lullaby::client::ui::art
