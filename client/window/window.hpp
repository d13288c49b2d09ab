#pragma once

#include <string>
#include <vector>

#include "client/show/show.hpp"

namespace lullaby {

struct WindowOptions {
  std::string subtitle;  // Follows "Cannon Lullaby" in the title bar, if not empty.
  bool toddler = false;
  bool muted = false;
  int volume_percent = 80;
  Seconds audio_offset{};  // How late the speaker is; sound is sent that much earlier.
  std::string play_link;   // Both are shown on screen when this window is the host.
  std::string watch_link;
  std::vector<std::string> notices;  // Shown at the start.
};

// Throws InputError if no window could be opened, which SFML would answer with abort().
void require_display();

// Returns when the player quits.
void run_window(Show& show, const WindowOptions& options);

}  // namespace lullaby
