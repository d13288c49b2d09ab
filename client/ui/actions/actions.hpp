#pragma once

#include <span>
#include <string_view>

#include "client/ui/geometry/box.hpp"
#include "client/ui/platform/input_event.hpp"

namespace lullaby::client::ui {

struct Sprite;

// What a key or a button does. Each has a row in actions.cpp, and a case in dispatch().
// clang-format off
enum class ActionId {
  none,
  fire, roll_left, roll_right, halt, move_flower, next_marks, toggle_tunes, stop_music, toggle_aim,
  confetti,
  toggle_pause, skip_back, skip_on, rewind, scrub,
  switch_scene, swing_left, swing_right,
  louder, quieter, toggle_mute, sound_earlier, sound_later, toggle_marker, cycle_look, screenshot,
  toggle_links, toggle_help, back,
  close_panel, copy_link,
  focus_aim_field, shoot,
  pick_tune, confirm_tune, previous_page, next_page, lower_setting, raise_setting,
  count,
};
// clang-format on

struct UiAction {
  ActionId id = ActionId::none;
  int which = 0;  // Of several links, fields, tunes or settings.
};

// Who may use an action.
enum class For { anyone, player, recording };

// Where its key works. The later of these outrank the earlier.
enum class Where { anywhere, meadow, aim_panel, chooser };

enum class HelpSection { none, garden, recording, meadow, window };

struct ActionInfo {
  ActionId id;
  For who;
  std::string_view name;  // On its button or tooltip, and for a screen reader.
  Key key = Key::none;
  std::string_view key_cap;  // How the help and the tooltip write the key, or a pair of them.
  HelpSection section = HelpSection::none;
  std::string_view help;
  const Sprite* icon = nullptr;
  Where where = Where::anywhere;
  bool repeats = false;  // While its key is held.
};

[[nodiscard]] std::span<const ActionInfo> all_actions();  // In the order of the help.
[[nodiscard]] const ActionInfo& info_of(ActionId id);

// A place on the screen that can be pressed, in pixels.
struct Hotspot {
  Box area;
  UiAction action;
};

}  // namespace lullaby::client::ui
