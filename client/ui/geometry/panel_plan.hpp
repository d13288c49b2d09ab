#pragma once

#include "client/ui/geometry/screen_layout.hpp"

namespace lullaby::client::ui {

// In the panels' units.
inline constexpr double row_pitch = least_target + 6;

// A titled card in the middle of the screen, as near to the size asked for as there is room.
struct DialogPlan {
  static constexpr double header = 56;

  DialogPlan(const ScreenLayout& layout, Vec2 page_size);

  [[nodiscard]] bool wide() const { return card.size().x >= 520; }

  Box card;
  Box page;  // Inside the margins, and under the title.
};

// The chooser shows as many tunes as there is room for, and the keys turn the same pages.
struct ChooserPlan {
  explicit ChooserPlan(const ScreenLayout& layout);

  [[nodiscard]] int page_size() const { return columns * rows; }

  DialogPlan dialog;
  int columns = 1;
  int rows = 1;
  bool dials_show = false;  // If not, they take the list's place on request.
  Box list;
  Box notes;
  Box tools;
  Box dials;
  Box footer;
};

// Cuts a strip off a box.
Box take_top(Box& box, double height, double gap = 0);
Box take_bottom(Box& box, double height, double gap = 0);
Box take_left(Box& box, double width, double gap = 0);
Box take_right(Box& box, double width, double gap = 0);
// One of several equal parts, side by side.
[[nodiscard]] Box column_of(Box box, int column, int columns, double gap = 6);

}  // namespace lullaby::client::ui
