#include "client/window/compositor.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/window/art/palette.hpp"
#include "client/window/art/sprites.hpp"
#include "client/window/paint/motion.hpp"
#include "client/window/panels/panels.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

namespace {

constexpr Seconds stays_awake = 1.5s;
constexpr Seconds dozes_off = 1s;
constexpr Seconds curtain_fall = 0.18s;

// Without words, a closing ring shows how much longer to hold Esc.
void draw_leaving(const Frame& frame) {
  if (frame.console.leaving <= 0.1) return;
  frame.canvas.draw(art::disc, {{54, 54}, 34}, dusk_glass);
  frame.canvas.stroke(arc({54, 54}, 22, -90, 360 * frame.console.leaving - 90), 7, palette::cream);
}

void draw_way_to_garden(const Frame& frame) {
  const Vec2 corner = frame.canvas.lens().visible.high;
  const Vec2 foot{corner.x * 0.9 - 90,
                  corner.y - (frame.console.show.transport() != nullptr ? 56 : 6)};
  for (const Sprite* part : {&art::petals, &art::waking_face}) {
    frame.canvas.draw(*part, {foot - Vec2{0, 112}, 24, 0.1});
  }
  draw_sign(frame, "Garden", foot, 100);
}

}  // namespace

void Compositor::advance(bool disturbed) {
  const Picture& picture = *console_.picture;
  const Seconds elapsed = std::min<Seconds>(console_.now - last_frame_, 0.1s);
  last_frame_ = console_.now;
  if (disturbed || picture.changing) last_activity_ = console_.now;
  liveliness_ = fading(console_.now - last_activity_ - stays_awake, dozes_off);
  const bool frozen = shown_scene_ == Scene::meadow && swinging(picture.meadow.state);
  if (!frozen) idle_time_ += elapsed.count() * liveliness_;
  meadow_.follow(picture.meadow, elapsed);
  has_played_ = has_played_ || !picture.balls.empty();

  const double fall = elapsed / curtain_fall;
  curtain_ = std::clamp(curtain_ + (shown_scene_ == console_.scene ? -fall : fall), 0.0, 1.0);
  if (curtain_ == 1) shown_scene_ = console_.scene;
}

bool Compositor::moving() const {
  const auto fades = [this](const Notice& notice) { return notice.until - console_.now < 0.5s; };
  return liveliness_ > 0 || std::ranges::any_of(console_.notices.shown(), fades);
}

void Compositor::draw() {
  std::vector<Hotspot> hotspots;
  const Frame frame{canvas_, console_, *console_.picture, hotspots, idle_time_, liveliness_ > 0.5};
  if (shown_scene_ == Scene::garden) {
    garden_.draw(frame);
  } else {
    meadow_.draw(frame);
  }
  canvas_.look_through(console_.layout.panels);
  if (wordless_) {
    draw_leaving(frame);
  } else {
    draw_overlay(frame);
  }
  canvas_.flush();
  console_.hotspots = std::move(hotspots);
}

void Compositor::draw_overlay(const Frame& frame) const {
  const Box window = frame.canvas.lens().visible;
  if (shown_scene_ == Scene::meadow) {
    draw_way_to_garden(frame);
  } else if (!has_played_ && console_.is_player() && console_.panel == Panel::none &&
             !console_.dragged_aim && !frame.picture.cannon.wrecked) {
    const Vec2 cannon = frame.picture.cannon.poses[base_part].position;
    draw_tag(frame, "Tap the cannon, or press Space", panel_point(frame, cannon + Vec2{0, 8.6}),
             palette::cream, 16);
  }
  if (curtain_ > 0) {
    const Colour curtain = rgb(0x39407e).faded(ease(curtain_));
    frame.canvas.wash(window, curtain, curtain);
  }
  draw_room_status(frame);
  draw_toolbar(frame);
  if (const Transport* transport = console_.show.transport()) draw_transport(frame, *transport);
  if (console_.panel == Panel::help) draw_help(frame);
  if (console_.panel == Panel::links) draw_links(frame);
  if (console_.panel == Panel::tunes) draw_tune_chooser(frame);
  if (console_.panel == Panel::aim) draw_aim_form(frame);
  draw_notices(frame);
}

}  // namespace lullaby
