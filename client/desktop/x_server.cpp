#include "client/desktop/x_server.hpp"

#include <X11/Xlib.h>

#include <memory>

namespace lullaby::client::desktop {

namespace {

// Kept open: an X server resets when its last client leaves, and SFML aborts if it meets that.
Display* connection() {
  static const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr),
                                                                   XCloseDisplay};
  return display.get();
}

}  // namespace

bool display_answers() { return connection() != nullptr; }

sf::VideoMode screen_size() {
  Screen* screen = XDefaultScreenOfDisplay(connection());
  return {static_cast<unsigned>(XWidthOfScreen(screen)),
          static_cast<unsigned>(XHeightOfScreen(screen))};
}

void ask_for_full_screen(sf::WindowHandle window) {
  constexpr long add = 1;
  constexpr long from_application = 1;
  Display* display = connection();
  const auto state = static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
  XEvent request{.xclient = {.type = ClientMessage,
                             .window = window,
                             .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                             .format = 32,
                             .data = {.l = {add, state, 0, from_application}}}};
  XSendEvent(display, XDefaultRootWindow(display), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &request);
  XFlush(display);
}

}  // namespace lullaby::client::desktop
