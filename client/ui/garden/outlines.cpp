#include "client/ui/art/palette.hpp"
#include "client/ui/garden/parts.hpp"
#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

void draw_outlines(const DrawContext& ctx) {
  constexpr Colour fixed = rgb(0x8dffa0);
  constexpr Colour steered = rgb(0x8fd8ff);
  constexpr Colour free_body = rgb(0xffb4e0);
  Canvas& canvas = ctx.canvas;
  const Picture& picture = ctx.picture;
  const double line = 2 / canvas.lens().scale * ctx.ui.layout.panels.scale;
  const double top = canvas.lens().visible.high.y;

  canvas.stroke({{0, top}, {0, 0}, {field_width, 0}, {field_width, top}}, 2 * line, fixed);
  canvas.stroke(rectangle({{}, {ledge_width, ledge_height}}), line, fixed);
  for (const FlowerPicture& flower : picture.flowers) {
    canvas.stroke(circle(flower.centre, flower.radius), line, steered);
  }
  Path ball_outline;
  for (int corner = 0; corner < 12; ++corner) ball_outline.push_back(heading(radians(30 * corner)));
  for (const BallPicture& ball : picture.balls) {
    canvas.stroke(placed(closed(ball_outline), {ball.position, ball_radius}), line,
                  free_body.faded(ball.opacity));
  }
  if (picture.presence == Presence::connecting) return;

  const auto outline = [&](CannonPart part, const Path& shape) {
    const Pose& pose = picture.cannon.poses.at(part);
    canvas.stroke(placed(shape, {pose.position, 1, pose.angle}), line, palette::gold);
  };
  outline(base_part, rectangle(box_around({}, base_half_size * 2)));
  outline(barrel_part,
          rectangle({{-breech_length, -barrel_half_width}, {barrel_length, barrel_half_width}}));
  for (const CannonPart wheel : {back_wheel_part, front_wheel_part}) {
    outline(wheel, circle({}, wheel_radius));
    outline(wheel, {{}, {wheel_radius, 0}});
  }
}

}  // namespace lullaby::client::ui
