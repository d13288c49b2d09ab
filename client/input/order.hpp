#pragma once

#include "client/input/layout.hpp"

namespace lullaby {

// What a key or a button does.
enum class Action {
  none,
  // For anyone.
  back,  // Closes the open panel, or else quits.
  close_panel,
  toggle_help,
  toggle_links,
  copy_link,  // 0: the play link; 1: the watch link.
  cycle_look,
  screenshot,
  switch_scene,
  toggle_marker,
  toggle_mute,
  change_volume,  // By this many percent.
  change_offset,  // By this many milliseconds.
  // For a recording.
  toggle_pause,
  skip,   // By this many seconds.
  scrub,  // The progress bar, which follows the pointer.
  rewind,
  // For a player: this one and all that follow.
  fire,
  roll,  // -1: left; 1: right.
  halt,
  stop_music,
  confetti,
  next_marks,
  swing,  // -1: left; 1: right.
  toggle_aim,
  focus_aim_field,
  shoot,
  toggle_tunes,
  pick_tune,  // The entry with this index.
  turn_page,  // By this many pages.
  confirm_tune,
  lower_setting,  // The TuneSetting with this value.
  raise_setting,
};

struct Order {
  Action action = Action::none;
  int value = 0;  // As noted beside the action.
};

// A place on the screen that can be pressed, in pixels.
struct Hotspot {
  Box area;
  Order order;
};

}  // namespace lullaby
