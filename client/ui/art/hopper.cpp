#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"

namespace lullaby::client::ui::art {
namespace {

constexpr Colour fur = rgb(0xfffaf0);
constexpr Colour fur_shade = rgb(0xeed3cb);
constexpr Colour fur_line = rgb(0x7d5560);
constexpr Colour hopper_pink = rgb(0xffa3b1);
constexpr Colour hopper_dark = rgb(0x3a2438);

constexpr Box ear_bounds{{-0.32, -0.2}, {0.32, 1.28}};

Path hopper_outline() {
  return blob({{0, 0.95},
               {0.66, 0.72},
               {1.03, 0},
               {0.8, -0.7},
               {0, -0.95},
               {-0.8, -0.7},
               {-1.03, 0},
               {-0.66, 0.72}});
}

Path ear_outline() {
  return blob({{0, -0.15},
               {0.19, 0.1},
               {0.28, 0.65},
               {0.17, 1.12},
               {0, 1.24},
               {-0.17, 1.12},
               {-0.28, 0.65},
               {-0.19, 0.1}});
}

void paint_hopper_body(Pen& pen) {
  const Path body = hopper_outline();
  pen.fill(body, {{-0.2, 0.3}, 1.4, {white, fur, fur_shade}});
  pen.clipped(body, [&] {
    const Path waist =
        curve({{-1.1, -0.36}, {-0.55, -0.55}, {0, -0.6}, {0.55, -0.55}, {1.1, -0.36}});
    pen.fill(joined(waist, {{1.1, -1}, {-1.1, -1}}),
             {{0, -0.4}, {0, -1}, {rgb(0xff6f61), rgb(0xd93f50)}});
    pen.stroke(waist, 0.035, fur_line);
    for (const Vec2 spot :
         {Vec2{-0.62, -0.67}, {-0.32, -0.8}, {0, -0.73}, {0.32, -0.8}, {0.62, -0.67}}) {
      pen.dot(spot, 0.055, palette::cream);
    }
  });
  pen.stroke(body, 0.04, fur_line);
}

void paint_hopper_ear_back(Pen& pen) { pen.outlined(ear_outline(), fur, 0.04, fur_line); }

void paint_hopper_ear(Pen& pen) {
  paint_hopper_ear_back(pen);
  pen.fill(oval({0, 0.6}, {0.135, 0.46}), {{0, 1}, {0, 0.1}, {hopper_pink, rgb(0xffd6d6)}});
}

void paint_hopper_eye(Pen& pen) {
  pen.fill(oval({}, {0.125, 0.165}), hopper_dark);
  pen.dot({-0.04, 0.06}, 0.052, white);
  pen.dot({0.045, -0.06}, 0.022, white);
}

void paint_hopper_happy_eye(Pen& pen) {
  pen.stroke(arc({0, -0.06}, 0.13, 15, 165), 0.065, hopper_dark);
}

void paint_hopper_snout(Pen& pen) {
  pen.fill(oval({0, -0.17}, {0.1, 0.12}), rgb(0xd9566c));
  for (const double side : {-1, 1}) {
    pen.dot({side * 0.1, -0.05}, 0.1, fur);
    pen.stroke(arc({side * 0.1, -0.05}, 0.1, 270 - side * 90, 270 + side * 70), 0.035, hopper_dark);
  }
  pen.fill(blob({{0, -0.05}, {0.09, 0.05}, {0, 0.085}, {-0.09, 0.05}}), rgb(0xf2708a));
}

void paint_hopper_paw(Pen& pen) {
  pen.outlined(circle({}, 0.21), {{-0.05, 0.07}, 0.3, {white, fur, fur_shade}}, 0.04, fur_line);
}

void paint_hopper_foot(Pen& pen) {
  pen.outlined(blob({{0, 0.24},
                     {0.4, 0.16},
                     {0.56, -0.02},
                     {0.3, -0.12},
                     {-0.3, -0.12},
                     {-0.56, -0.02},
                     {-0.4, 0.16}}),
               {{0, 0.24}, {0, -0.12}, {rgb(0xffe070), rgb(0xf5a630)}}, 0.04, fur_line);
  pen.stroke(curve({{-0.36, 0.07}, {-0.24, 0.13}, {-0.1, 0.15}}), 0.045, white.faded(0.7));
}

void paint_hopper_ghost(Pen& pen) {
  pen.hazed(white, 0.6, [&] {
    for (const double side : {-1, 1}) {
      pen.within({{side * 0.36, 0.76}, 1, -side * 0.2}, [&] { paint_hopper_ear(pen); });
    }
    paint_hopper_body(pen);
  });
}

}  // namespace

const Sprite hopper_body{square(1.08), paint_hopper_body};
const Sprite hopper_ear{ear_bounds, paint_hopper_ear};
const Sprite hopper_ear_back{ear_bounds, paint_hopper_ear_back};
const Sprite hopper_eye{square(0.18), paint_hopper_eye};
const Sprite hopper_happy_eye{square(0.18), paint_hopper_happy_eye};
const Sprite hopper_snout{square(0.3), paint_hopper_snout};
const Sprite hopper_paw{square(0.24), paint_hopper_paw};
const Sprite hopper_foot{{{-0.6, -0.18}, {0.6, 0.28}}, paint_hopper_foot};
const Sprite hopper_ghost{{{-1.08, -1}, {1.08, 2.05}}, paint_hopper_ghost};

}  // namespace lullaby::client::ui::art
