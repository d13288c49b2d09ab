#include "client/ui/actions/actions.hpp"

#include <array>

#include "client/ui/art/sprites.hpp"

namespace lullaby::client::ui {
namespace {

using Id = ActionId;
using In = HelpSection;

// clang-format off
constexpr std::array<ActionInfo, static_cast<std::size_t>(Id::count)> action_table{{
  {Id::none, For::anyone},

  {Id::fire, For::player, "Fire", Key::space, "Space", In::garden, "Fire; again for a round"},
  {Id::roll_left, For::player, "Roll left", Key::left, "Left, Right", In::garden, "Roll the cannon"},
  {Id::roll_right, For::player, "Roll right", Key::right},
  {Id::halt, For::player, "Stop the cannon", Key::s, "S", In::garden, "Stop the cannon"},
  {Id::move_flower, For::player, "Move a flower", Key::none, "1/2  3/4  5/6", In::garden, "A flower up / down"},
  {Id::next_marks, For::player, "Next flowers", Key::tab, "Tab", In::garden, "The next three flowers"},
  {Id::toggle_tunes, For::player, "Tunes", Key::t, "T", In::garden, "Choose a tune", &art::quaver},
  {Id::stop_music, For::player, "Stop", Key::backspace, "Backspace", In::garden, "Stop the tune", &art::stop_icon},
  {Id::toggle_aim, For::player, "Aim a shot", Key::a, "A", In::garden, "Aim one shot", &art::aim_icon},
  {Id::confetti, For::player, "Confetti", Key::c, "C", In::garden, "Confetti", &art::confetti_icon},

  {Id::toggle_pause, For::recording, "Pause or play", Key::space, "Space", In::recording, "Pause or play"},
  {Id::skip_back, For::recording, "Back five seconds", Key::left, "Left, Right", In::recording, "Back or on five seconds", nullptr, Where::anywhere, true},
  {.id = Id::skip_on, .who = For::recording, .name = "On five seconds", .key = Key::right, .repeats = true},
  {Id::rewind, For::recording, "From the start", Key::home, "Home", In::recording, "From the start"},
  {Id::scrub, For::recording, "Seek", Key::none, "Drag", In::recording, "Along the bar, to seek"},
  {Id::leave_replay, For::recording, "Back to the live garden"},

  {Id::switch_scene, For::anyone, "Meadow or garden", Key::m, "M", In::meadow, "Go there, or come back"},
  {Id::swing_left, For::player, "Swing left", Key::left, "Left, Right", In::meadow, "Swing round, or tap a side", nullptr, Where::meadow},
  {.id = Id::swing_right, .who = For::player, .name = "Swing right", .key = Key::right, .where = Where::meadow},

  {Id::louder, For::anyone, "Louder", Key::up, "Up, Down", In::window, "Louder, quieter", nullptr, Where::anywhere, true},
  {.id = Id::quieter, .who = For::anyone, .name = "Quieter", .key = Key::down, .repeats = true},
  {Id::toggle_mute, For::anyone, "Sound", Key::v, "V", In::window, "Sound on or off", &art::sound_icon},
  {Id::sound_earlier, For::anyone, "Sound earlier", Key::page_up, "PgUp, PgDn", In::window, "Sound earlier, later", nullptr, Where::anywhere, true},
  {.id = Id::sound_later, .who = For::anyone, .name = "Sound later", .key = Key::page_down, .repeats = true},
  {Id::toggle_marker, For::anyone, "Range marker", Key::r, "R", In::window, "Range marker on or off"},
  {Id::cycle_look, For::anyone, "Physics outlines", Key::f2, "F2", In::window, "Physics outlines"},
  {Id::screenshot, For::anyone, "Save a screenshot", Key::p, "P", In::window, "Save a screenshot"},
  {Id::toggle_links, For::anyone, "Invite", Key::l, "L", In::window, "Links for inviting others", &art::link_icon},
  {Id::toggle_help, For::anyone, "Help", Key::f1, "F1", In::window, "This help", &art::help_icon},
  {Id::back, For::anyone, "Back", Key::escape, "Esc", In::window, "Close a panel, or quit"},

  {Id::close_panel, For::anyone, "Close"},
  {Id::copy_link, For::anyone, "Copy"},
  {Id::try_again, For::anyone, "Try again"},

  {.id = Id::focus_aim_field, .who = For::player, .name = "Aim", .key = Key::tab, .where = Where::aim_panel},
  {.id = Id::shoot, .who = For::player, .name = "Shoot", .key = Key::enter, .where = Where::aim_panel},

  {Id::pick_tune, For::player, "Pick this tune"},
  {Id::edit_notes, For::player, "Notes of a tune"},
  {.id = Id::confirm_tune, .who = For::player, .name = "Choose", .key = Key::enter, .where = Where::chooser},
  {.id = Id::previous_page, .who = For::player, .name = "Previous page", .key = Key::page_up, .where = Where::chooser},
  {.id = Id::next_page, .who = For::player, .name = "Next page", .key = Key::page_down, .where = Where::chooser},
  {.id = Id::lower_setting, .who = For::player, .name = "Less", .key = Key::left, .where = Where::chooser, .repeats = true},
  {.id = Id::raise_setting, .who = For::player, .name = "More", .key = Key::right, .where = Where::chooser, .repeats = true},
}};
// clang-format on

constexpr bool has_a_row_for_each_id() {
  for (std::size_t i = 0; i < action_table.size(); ++i) {
    if (action_table[i].id != static_cast<Id>(i)) return false;
  }
  return true;
}
static_assert(has_a_row_for_each_id(), "the rows must follow ActionId");

}  // namespace

std::span<const ActionInfo> all_actions() { return action_table; }

const ActionInfo& info_of(ActionId id) { return action_table.at(static_cast<std::size_t>(id)); }

}  // namespace lullaby::client::ui
