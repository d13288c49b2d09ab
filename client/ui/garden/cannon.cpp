#include "client/ui/art/palette.hpp"
#include "client/ui/art/sprites.hpp"
#include "client/ui/garden/parts.hpp"
#include "client/ui/paint/easing.hpp"
#include "shared/base/dice.hpp"

namespace lullaby::client::ui {

namespace {

void draw_smoke(Canvas& canvas, const Pose& barrel, Seconds age) {
  constexpr Seconds life = 1.3s;
  if (age >= life) return;
  const Vec2 muzzle = muzzle_of(barrel);
  const double out = bursting(age, life);
  canvas.draw(art::halo, {muzzle, 6}, palette::lamplight.glowing(0.7 * fading(age, 0.35s)));
  Dice dice{2};
  for (int i = 0; i < 7; ++i) {
    const Vec2 way = heading(barrel.angle + (i - 3) * 0.38);
    const Vec2 at = muzzle + way * (0.6 + dice.between(1.6, 3.6) * out) + Vec2{0, age.count()};
    canvas.draw(art::puff, {at, dice.between(0.8, 1.35) * (0.4 + out), i + out},
                white.faded(0.85 * fading(age, life)));
  }
}

void draw_rebuilding(Canvas& canvas, Vec2 centre, Seconds age) {
  constexpr Seconds life = 1.1s;
  if (age >= life) return;
  for (int i = 0; i < 14; ++i) {
    const Vec2 at = centre + heading(i * 2.4 + age.count()) * ((4 + i % 3) * bursting(age, life));
    canvas.draw(art::twinkle, {at, 0.8}, palette::rainbow.at(i % 7).faded(fading(age, life)));
  }
}

// As in a cartoon, they circle whatever has had a bump.
void draw_dizzy_stars(const DrawContext& ctx, Vec2 above) {
  for (int i = 0; i < 4; ++i) {
    const Vec2 round = heading(ctx.idle_time * 3 + radians(90 * i));
    ctx.canvas.draw(
        art::little_star,
        {above + Vec2{2.2 * round.x, 3.6 + 0.6 * round.y}, 0.55 - 0.12 * round.y, round.x},
        palette::gold);
  }
}

}  // namespace

void draw_cannon(const DrawContext& ctx) {
  Canvas& canvas = ctx.canvas;
  const CannonPicture& cannon = ctx.picture.cannon;
  const Pose& barrel = cannon.poses[barrel_part];
  const Vec2 base = cannon.poses[base_part].position;
  const double size = popping(cannon.since_rebuilt, 0.5s);
  const double recoil = 1.6 * wobble(cannon.since_fired, 0.8s, 1.5);
  const double refusal = wobble(cannon.since_dry_fire, 0.7s, 4);

  if (!cannon.wrecked && base.x < ledge_width - wheel_offset) {
    canvas.draw(art::halo, {{base.x, ledge_height - 0.15}, {5.5 * size, 0.6}},
                palette::night.faded(0.7));
  }
  const auto place = [&](const Pose& pose) {
    const double rolled_back = 0.3 * recoil;
    return Placement{lerp(base, pose.position, size) - Vec2{rolled_back, 0}, size, pose.angle};
  };
  Placement tube = place(barrel);
  tube.at = tube.at - heading(barrel.angle) * (0.5 * recoil);
  tube.size = Vec2{1 - 0.14 * recoil, 1 + 0.14 * recoil} * size;
  tube.angle += 0.14 * refusal;
  canvas.draw(art::barrel, tube);
  canvas.draw(art::carriage, place(cannon.poses[base_part]));
  for (const CannonPart part : {back_wheel_part, front_wheel_part}) {
    Placement wheel = place(cannon.poses.at(part));
    wheel.angle += 0.3 * recoil / wheel_radius;
    canvas.draw(art::wheel, wheel);
  }

  if (cannon.wrecked) draw_dizzy_stars(ctx, base);
  draw_smoke(canvas, barrel, cannon.since_fired);
  draw_rebuilding(canvas, barrel.position, cannon.since_rebuilt);
}

}  // namespace lullaby::client::ui
