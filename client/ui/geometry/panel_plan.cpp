#include "client/ui/geometry/panel_plan.hpp"

#include <algorithm>

namespace lullaby::client::ui {

DialogPlan::DialogPlan(const ScreenLayout& layout, Vec2 page_size) {
  const Vec2 most = layout.room() - Vec2{12, 12};
  const double side = most.x >= 700 ? 24 : 14;
  const double foot = most.y >= 520 ? 20 : 14;
  card = box_around(layout.room() / 2, {std::min(page_size.x + 2 * side, most.x),
                                        std::min(page_size.y + header + foot, most.y)});
  page = {card.low + Vec2{side, header}, card.high - Vec2{side, foot}};
}

ChooserPlan::ChooserPlan(const ScreenLayout& layout)
    : dialog{layout,
             {640, layout.room().x < 540 ? 640.0
                   : layout.touch        ? 482.0
                                         : 520.0}} {
  Box rest = dialog.page;
  columns = dialog.wide() ? 2 : 1;
  dials_show = dialog.wide() && rest.size().y >= 470;
  if (dials_show) {
    if (!layout.touch) footer = take_bottom(rest, 38);
    dials = take_bottom(rest, 76);
  } else if (!dialog.wide()) {
    footer = take_bottom(rest, least_target, 2);
  }
  // A soft keyboard would hide it lower down.
  const bool notes_first = layout.touch || !dials_show;
  notes = notes_first ? take_top(rest, least_target, 6) : take_bottom(rest, least_target, 6);
  tools =
      dialog.wide() && !dials_show ? take_right(notes, 200, 6) : take_bottom(rest, least_target, 6);
  list = rest;
  if (!dials_show) dials = list;
  rows = std::max(1, static_cast<int>((list.size().y + 6) / row_pitch));
}

Box take_top(Box& box, double height, double gap) {
  const Box strip{box.low, {box.high.x, box.low.y + height}};
  box.low.y += height + gap;
  return strip;
}

Box take_bottom(Box& box, double height, double gap) {
  const Box strip{{box.low.x, box.high.y - height}, box.high};
  box.high.y -= height + gap;
  return strip;
}

Box take_left(Box& box, double width, double gap) {
  const Box strip{box.low, {box.low.x + width, box.high.y}};
  box.low.x += width + gap;
  return strip;
}

Box take_right(Box& box, double width, double gap) {
  const Box strip{{box.high.x - width, box.low.y}, box.high};
  box.high.x -= width + gap;
  return strip;
}

Box column_of(Box box, int column, int columns, double gap) {
  const double pitch = (box.size().x + gap) / columns;
  return box_at(box.low + Vec2{pitch * column, 0}, {pitch - gap, box.size().y});
}

}  // namespace lullaby::client::ui
