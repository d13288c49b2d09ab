#pragma once

#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/WindowHandle.hpp>

namespace lullaby::client::desktop {

// What SFML cannot ask the X server.

[[nodiscard]] bool display_answers();

// SFML's own answers to these need the RANDR extension, and it crashes without.
[[nodiscard]] sf::VideoMode screen_size();
void ask_for_full_screen(sf::WindowHandle window);

}  // namespace lullaby::client::desktop
