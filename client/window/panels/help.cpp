#include <algorithm>
#include <string_view>
#include <vector>

#include "client/window/art/palette.hpp"
#include "client/window/panels/panels.hpp"
#include "client/window/panels/widgets.hpp"

namespace lullaby {

namespace {

struct HelpLine {
  std::string_view keys;  // None for a heading.
  std::string_view meaning;
};
using HelpColumn = std::vector<HelpLine>;

HelpColumn help_for_player() {
  return {{"", "The garden"},
          {"Space", "Fire; again for a round"},
          {"Left, Right", "Roll the cannon"},
          {"S", "Stop the cannon"},
          {"1/2  3/4  5/6", "A flower up / down"},
          {"Tab", "The next three flowers"},
          {"T", "Choose a tune"},
          {"Backspace", "Stop the tune"},
          {"A", "Aim one shot"},
          {"C", "Confetti"},
          {"", "Mouse or finger"},
          {"Tap", "The cannon, to fire"},
          {"Drag", "A flower, or the wheels"},
          {"Drag out", "From the barrel, to aim"}};
}

HelpColumn help_for_recording() {
  return {{"", "The recording"},
          {"Space", "Pause or play"},
          {"Left, Right", "Back or on five seconds"},
          {"Home", "From the start"},
          {"Drag", "Along the bar, to seek"}};
}

HelpColumn help_for_anyone(const Console& console) {
  HelpColumn lines{{"", "The meadow"}, {"M", "Go there, or come back"}};
  if (console.is_player()) {
    lines.insert(lines.end(), {{"Tap", "To make the hopper hop"},
                               {"Left, Right", "Swing round, or tap a side"}});
  }
  lines.insert(lines.end(), {{"", "This window"},
                             {"Up, Down", "Louder, quieter"},
                             {"V", "Sound on or off"},
                             {"PgUp, PgDn", "Sound earlier, later"},
                             {"R", "Range marker on or off"},
                             {"F2", "Physics outlines"},
                             {"P", "Save a screenshot"}});
  if (!console.links[0].empty()) lines.push_back({"L", "Links for inviting others"});
  lines.insert(lines.end(), {{"F1", "This help"}, {"Esc", "Close a panel, or quit"}});
  return lines;
}

constexpr double help_line_height = 30;
constexpr double help_column_width = 322;

void draw_help_column(Canvas& canvas, const HelpColumn& column, Vec2 corner) {
  constexpr double keys_width = 96;
  for (const auto& [keys, meaning] : column) {
    const Vec2 start = corner + Vec2{0, help_line_height / 2};
    corner.y += help_line_height;
    if (keys.empty()) {
      canvas.text(meaning, start, {18, palette::berry});
      continue;
    }
    const Box cap = box_at(start - Vec2{0, 12}, {keys_width, 24});
    canvas.fill(rounded(cap, 7), card_shade);
    canvas.text(keys, cap.centre(), {14, palette::plum, Align::centre});
    canvas.text(meaning, start + Vec2{keys_width + 9, 0}, {15, palette::plum});
  }
}

}  // namespace

void draw_help(const Frame& frame) {
  std::vector<HelpColumn> columns;
  if (frame.console.is_player()) columns.push_back(help_for_player());
  if (frame.console.show.transport() != nullptr) columns.push_back(help_for_recording());
  columns.push_back(help_for_anyone(frame.console));

  const auto rows = static_cast<double>(std::max(columns.front().size(), columns.back().size()));
  const Vec2 size{help_column_width * static_cast<double>(columns.size()) + 48,
                  help_line_height * rows + 90};
  Vec2 corner = draw_dialog(frame, "How to play", size).low;
  for (const HelpColumn& column : columns) {
    draw_help_column(frame.canvas, column, corner);
    corner.x += help_column_width + 8;
  }
}

}  // namespace lullaby
