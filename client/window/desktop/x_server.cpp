#include "client/window/desktop/x_server.hpp"

#include <X11/Xlib.h>

#include <memory>

namespace lullaby {

namespace {

auto connect_to_display() {
  return std::unique_ptr<Display, int (*)(Display*)>{XOpenDisplay(nullptr), XCloseDisplay};
}

}  // namespace

bool display_answers() { return connect_to_display() != nullptr; }

bool share_a_key(char first, char second) {
  const auto display = connect_to_display();
  return display &&
         XKeysymToKeycode(display.get(), first) == XKeysymToKeycode(display.get(), second);
}

}  // namespace lullaby
