#include <array>

#include "client/window/art/palette.hpp"
#include "client/window/panels/panels.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

// It lies over the ledge's wall, where it hides no flight.
void draw_aim_form(const Frame& frame) {
  constexpr std::array labels{"Angle, degrees", "Speed, m/s"};
  Canvas& canvas = frame.canvas;
  const Console& console = frame.console;
  const bool locked = frame.picture.aiming_locked;
  const Box card = box_at({10, canvas.lens().visible.high.y - 134}, {384, 126});
  const auto at = [&card](double x, double y) { return card.low + Vec2{x, y}; };
  draw_card(frame, card);

  for (int i = 0; i < 2; ++i) {
    const Box box = box_at(at(20 + 122 * i, 38), {112, 38});
    canvas.text(labels.at(i), box.low + Vec2{2, -13}, {14, faint_ink});
    frame.offer(box, {Action::focus_aim_field, i});
    draw_text_field(frame, box, console.aim_form.fields.at(i),
                    !locked && console.aim_form.focus == i);
    if (locked) canvas.fill(rounded(box, 10), card_shade.faded(0.7));
  }
  draw_button(frame, box_at(at(264, 38), {100, 38}), locked ? "In flight" : "Shoot",
              {locked ? Action::none : Action::shoot}, locked ? card_shade : palette::gold);

  if (!console.complaint.empty()) {
    canvas.text(console.complaint, at(192, 98), {14, palette::berry, Align::centre});
    return;
  }
  frame.offer({at(16, 82), at(170, 116)}, {Action::toggle_marker});
  const Box tick_box = box_around(at(31, 98), {18, 18});
  canvas.stroke(rounded(tick_box, 5), 2, faint_ink);
  if (console.range_marker)
    canvas.stroke({at(26, 98), at(30, 103), at(37, 93)}, 2.6, palette::berry);
  canvas.text("Range marker (R)", at(48, 98), {14, palette::plum});
  canvas.text("Tab: next   Enter: shoot", at(364, 98), {13, faint_ink, Align::right});
}

}  // namespace lullaby
