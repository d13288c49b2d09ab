#pragma once

#include <variant>

#include "shared/base/vec2.hpp"

namespace lullaby {

// clang-format off
enum class Key {
  one, two, three, four, five, six,
  a, c, l, m, p, r, s, t, v,
  left, right, up, down, page_up, page_down, home,
  space, enter, tab, backspace, erase, escape, f1, f2,
  paste, other,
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

// A mouse or a finger, in pixels.
struct PointerDown {
  Vec2 at;
};
struct PointerMoved {
  Vec2 at;
};
struct PointerUp {};
struct PointerLeft {};
struct FocusLost {};

using InputEvent = std::variant<KeyDown, KeyUp, Typed, PointerDown, PointerMoved, PointerUp,
                                PointerLeft, FocusLost>;

// Gives input its meaning.
class Controls {
 public:
  virtual ~Controls() = default;
  virtual void handle(const InputEvent& event) = 0;
  virtual void update() = 0;  // Once a frame, for what depends on time.
};

}  // namespace lullaby
