#include <array>
#include <cmath>

#include "client/ui/art/sprites.hpp"
#include "client/ui/meadow/scenery.hpp"
#include "shared/base/dice.hpp"

namespace lullaby::client::ui {

std::vector<Prop> meadow_props() {
  std::vector<Prop> props;
  Dice dice{4};
  const auto add = [&](const Sprite& sprite, Vec3 place, double height) {
    props.push_back({&sprite, place, {dice.below(2) == 0 ? height : -height, height}});
  };
  const auto add_patch = [&](const Sprite& sprite, Vec3 centre, double spread, int count,
                             double height) {
    for (int i = 0; i < count; ++i) {
      const Vec3 place = centre + at_bearing(137.5 * i, spread * std::sqrt((i + 0.3) / count));
      add(sprite, place, height * dice.between(0.8, 1.15));
    }
  };

  // Whatever is tall stands beyond the eye's orbit, and so never hides the hopper.
  add(art::cottage, at_bearing(152, 25), 6.5);
  add(art::apple_tree, at_bearing(132, 24), 9);
  add_patch(art::apple_tree, at_bearing(212, 31), 7, 3, 8);
  add(art::windmill, at_bearing(62, 27), 11.5);
  for (const Vec2 spot : {Vec2{74, 13}, {88, 18}, {101, 12}}) {
    add(art::sheep, at_bearing(spot.x, spot.y), 1.9);
  }
  add_patch(art::apple_tree, at_bearing(100, 42), 6, 2, 8);
  add_patch(art::blossom_tree, at_bearing(335, 28), 6, 3, 9);
  add_patch(art::blossom_tree, at_bearing(25, 29), 5, 2, 8);
  add_patch(art::fir, at_bearing(290, 30), 8, 6, 10);
  add_patch(art::fir, at_bearing(250, 36), 5, 3, 9);
  add_patch(art::duck, at_bearing(pond_bearing, pond_distance), 1.7, 2, 1.1);
  add_patch(art::toadstool, at_bearing(300, 9), 1.5, 3, 1.3);
  add_patch(art::toadstool, at_bearing(84, 8), 0.8, 2, 1);
  add_patch(art::tulip, at_bearing(135, 9.2), 1.7, 9, 1.7);
  add_patch(art::bluebell, at_bearing(62, 9), 1.4, 7, 1.2);
  add_patch(art::daisy, at_bearing(188, 10), 1.8, 6, 1.5);
  add_patch(art::daisy, at_bearing(330, 8), 1.2, 5, 1.1);
  for (int i = 0; i < 13; ++i) {
    const double bearing = dice.around(i * 360.0 / 13, 10);
    const Vec3 place = at_bearing(bearing, dice.between(21, 24));
    add(art::bush, place, dice.between(1.5, 2.3));
  }

  for (int i = 0; i < 70; ++i) {
    const Vec3 place = at_bearing(137.5 * i, dice.between(70, 85));
    const bool tall = i % 2 == 0;
    props.push_back({tall ? &art::fir : &art::bush, place, Vec2{1, 1} * (tall ? 4.6 : 2.4),
                     rgb(0xe6ffff).faded(0.6)});
  }

  constexpr std::array wild{&art::tuft, &art::tuft,  &art::tuft, &art::daisy,
                            &art::tuft, &art::tulip, &art::tuft, &art::bluebell};
  for (int i = 0; i < 230; ++i) {
    const Vec3 place = at_bearing(137.5 * i, dice.between(7, 21));
    const Vec3 from_pond = place - at_bearing(pond_bearing, pond_distance);
    const Sprite& kind = *wild.at(dice.below(wild.size()));
    if (dot(from_pond, from_pond) > 15) add(kind, place, &kind == &art::tuft ? 0.5 : 0.85);
  }
  return props;
}

}  // namespace lullaby::client::ui
