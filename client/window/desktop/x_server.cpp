#include "client/window/desktop/x_server.hpp"

#include <X11/Xlib.h>

#include <memory>

namespace lullaby {

namespace {

// Kept open: an X server resets when its last client leaves, and SFML aborts if it meets that.
Display* connection() {
  static const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr),
                                                                   XCloseDisplay};
  return display.get();
}

}  // namespace

bool display_answers() { return connection() != nullptr; }

bool share_a_key(char first, char second) {
  return display_answers() &&
         XKeysymToKeycode(connection(), first) == XKeysymToKeycode(connection(), second);
}

}  // namespace lullaby
