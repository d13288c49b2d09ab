#include <cmath>

#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "shared/base/dice.hpp"

namespace lullaby::client::ui::art {
namespace {

constexpr Colour stalk_green = rgb(0x3f9552);

void paint_tuft(Pen& pen) {
  const Ink green{{0, 0}, {0, 1}, {rgb(0x3c9455), rgb(0x8fd36c)}};
  for (const Vec2 tip :
       {Vec2{-0.62, 0.5}, {0.66, 0.55}, {-0.3, 0.85}, {0.34, 0.78}, {0.04, 0.98}}) {
    pen.taper(curve({{tip.x * 0.3, 0.04}, {tip.x * 0.5, tip.y * 0.55}, tip}), 0.17, 0.02, green);
  }
}

void paint_stalk(Pen& pen, Vec2 head) {
  pen.stroke(curve({{0, 0}, {-0.03, head.y / 2}, head}), 0.05, stalk_green);
  pen.fill(petal({0, 0.02}, {0.3, 0.4}, 0.14), rgb(0x58b05c));
  pen.fill(petal({0, 0.02}, {-0.28, 0.32}, 0.13), stalk_green);
}

void paint_daisy(Pen& pen) {
  const Vec2 head{0.03, 0.72};
  paint_stalk(pen, head);
  for (int i = 0; i < 9; ++i) {
    const double angle = radians(40 * i);
    pen.fill(oval(head + heading(angle) * 0.17, {0.11, 0.058}, angle), white);
  }
  pen.dot(head, 0.09, rgb(0xffc233));
}

void paint_tulip(Pen& pen) {
  paint_stalk(pen, {0.02, 0.65});
  pen.fill(petal({0.02, 0.58}, {0.02, 1}, 0.26), rgb(0xd93f5e));
  pen.fill(petal({0.06, 0.57}, {-0.16, 0.96}, 0.23), rgb(0xff6b7d));
  pen.fill(petal({-0.02, 0.57}, {0.2, 0.96}, 0.23), rgb(0xff8a92));
}

void paint_bluebell(Pen& pen) {
  paint_stalk(pen, {0.02, 0.9});
  for (int i = 0; i < 9; ++i) {
    const double width = 0.11 - 0.011 * i;
    pen.dot({0.01 + (i % 2 == 0 ? width : -width) * 0.7, 0.48 + 0.057 * i}, width * 0.5 + 0.035,
            mix(rgb(0x6470e0), rgb(0xb9b4ff), i / 8.0));
  }
}

void paint_toadstool(Pen& pen) {
  pen.fill(blob({{-0.17, 0.03}, {0.17, 0.03}, {0.13, 0.55}, {-0.11, 0.55}}),
           {{0, 0.1}, {0, 0.55}, {palette::cream, rgb(0xd9bc9c)}});
  const Path cap =
      blob({{-0.52, 0.52}, {0, 0.44}, {0.52, 0.52}, {0.36, 0.86}, {0, 0.99}, {-0.36, 0.86}});
  pen.fill(cap, {{-0.15, 0.9}, 0.7, {rgb(0xff7666), rgb(0xd23c4a)}});
  pen.clipped(cap, [&] {
    for (const Vec2 spot : {Vec2{-0.3, 0.66}, {0, 0.84}, {0.1, 0.58}, {0.38, 0.72}, {-0.3, 0.92}}) {
      pen.dot(spot, 0.078, palette::cream);
    }
  });
}

// A round mass of leaves, lit from the upper left, with fruit or flowers among them.
void paint_crown(Pen& pen, const Placement& placement, Colour light, Colour dark, Colour fruit) {
  pen.within(placement, [&] {
    const Ink leaves{{-0.35, 0.5}, 1.5, {light, mix(light, dark, 0.4), dark}};
    pen.dot({}, 0.75, leaves);
    for (int i = 0; i < 10; ++i)
      pen.dot(heading(radians(36 * i)) * 0.68, 0.27 + 0.025 * (i % 3), leaves);
    Dice dice{5};
    for (int i = 1; i < 34; ++i) {
      const Vec2 at = heading(i * 2.4) * (0.145 * std::sqrt(i));
      if (i % 3 == 0) {
        pen.dot(at, 0.075, fruit);
        pen.dot(at + Vec2{-0.022, 0.025}, 0.02, white.faded(0.6));
      } else {
        pen.stroke(arc(at, dice.between(0.06, 0.1), 205, 335), 0.022, dark.shaded(0.85).faded(0.5));
      }
    }
  });
}

void paint_trunk(Pen& pen) {
  const Ink bark{{-0.05, 0}, {0.06, 0}, {rgb(0xa9744c), rgb(0x7a4c38)}};
  pen.fill(joined(curve({{-0.09, 0}, {-0.05, 0.08}, {-0.04, 0.4}}),
                  curve({{0.04, 0.4}, {0.05, 0.08}, {0.1, 0}})),
           bark);
}

void paint_bush(Pen& pen) {
  paint_crown(pen, {{-0.45, 0.38}, 0.4}, rgb(0x6dbb62), rgb(0x2f8554), palette::cream);
  paint_crown(pen, {{0.5, 0.36}, 0.38}, rgb(0x6dbb62), rgb(0x2f8554), palette::cream);
  paint_crown(pen, {{0, 0.48}, 0.52}, rgb(0x86cc68), rgb(0x358c54), rgb(0xffb3c7));
}

void paint_apple_tree(Pen& pen) {
  paint_trunk(pen);
  paint_crown(pen, {{0, 0.62}, 0.37}, rgb(0x9ad66a), rgb(0x338c58), rgb(0xf2564e));
}

void paint_blossom_tree(Pen& pen) {
  paint_trunk(pen);
  paint_crown(pen, {{0, 0.62}, 0.37}, rgb(0xffdbe2), rgb(0xe98bb0), white);
}

void paint_fir(Pen& pen) {
  paint_trunk(pen);
  for (int tier = 0; tier < 4; ++tier) {
    const double base = 0.15 + 0.19 * tier;
    const double reach = 0.3 - 0.055 * tier;
    const Path hem = curve({{-reach, base + 0.03}, {0, base - 0.02}, {reach, base + 0.03}});
    const Ink needles{{-reach, base + 0.2}, {reach, base}, {rgb(0x5cb482), rgb(0x27745e)}};
    const Path skirt = closed(joined(hem, {{0, base + 0.34 - 0.025 * tier}}));
    pen.fill(skirt, needles);
    pen.stroke(skirt, 0.025, needles);
  }
}

constexpr Box flower_bounds{{-0.32, -0.04}, {0.34, 1.02}};
constexpr Box tree_bounds{{-0.4, -0.01}, {0.4, 1.02}};

}  // namespace

const Sprite tuft{{{-0.7, -0.06}, {0.7, 1}}, paint_tuft};
const Sprite daisy{flower_bounds, paint_daisy};
const Sprite tulip{flower_bounds, paint_tulip};
const Sprite bluebell{flower_bounds, paint_bluebell};
const Sprite toadstool{{{-0.56, -0.05}, {0.56, 1}}, paint_toadstool};
const Sprite bush{{{-0.9, -0.06}, {0.9, 1.02}}, paint_bush};
const Sprite apple_tree{tree_bounds, paint_apple_tree};
const Sprite blossom_tree{tree_bounds, paint_blossom_tree};
const Sprite fir{tree_bounds, paint_fir};

}  // namespace lullaby::client::ui::art
