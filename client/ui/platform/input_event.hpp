#pragma once

#include <string>
#include <variant>

#include "client/ui/platform/ui_action.hpp"
#include "shared/base/vec2.hpp"

namespace lullaby::client::ui {

// clang-format off
enum class Key {
  one, two, three, four, five, six,
  a, c, l, m, n, p, r, s, t, v,
  left, right, up, down, page_up, page_down, home,
  space, enter, tab, backspace, erase, escape, f1, f2,
  paste, other, none,
};
// clang-format on

struct KeyDown {
  Key key = Key::other;  // Comes again and again while the key is held.
};
struct KeyUp {
  Key key = Key::other;
};
struct Typed {
  char32_t character = 0;  // Follows the KeyDown that made it.
};

// A mouse or a finger, in pixels. Each finger keeps its id until it is lifted.
struct PointerDown {
  Vec2 at;
  int id = 0;
};
struct PointerMoved {
  Vec2 at;
  int id = 0;
};
struct PointerUp {
  int id = 0;
};
struct PointerCancelled {
  int id = 0;  // The system took this finger, so it is no tap and no shot.
};
struct PointerLeft {};
struct FocusLost {};

// From the elements that a page lays over the hotspots.
struct Activate {
  UiAction action;
};
struct SetText {
  UiAction field;
  std::string text;
};

using InputEvent = std::variant<KeyDown, KeyUp, Typed, PointerDown, PointerMoved, PointerUp,
                                PointerCancelled, PointerLeft, FocusLost, Activate, SetText>;

}  // namespace lullaby::client::ui
