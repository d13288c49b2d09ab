#include "client/window/window.hpp"

#include <SFML/System/Err.hpp>
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <optional>
#include <thread>

#include "client/input/full_controls.hpp"
#include "client/input/toddler_controls.hpp"
#include "client/window/audio_device.hpp"
#include "client/window/compositor.hpp"
#include "client/window/desktop/events.hpp"
#include "client/window/desktop/sfml_desktop.hpp"
#include "client/window/desktop/x_server.hpp"
#include "client/window/speaker.hpp"
#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {

namespace {

constexpr auto frame_period = std::chrono::duration_cast<LocalTime::duration>(one_tick);
// SFML does not say when a window has been uncovered, so a still picture is redrawn now and then.
constexpr auto still_period = 1s;

std::unique_ptr<Controls> controls_for(Console& console, bool toddler) {
  if (toddler) return std::make_unique<ToddlerControls>(console);
  return std::make_unique<FullControls>(console);
}

// The loop: input, then the show, then sound and picture.
class Theatre {
 public:
  Theatre(Show& show, const WindowOptions& options);
  void run();

 private:
  [[nodiscard]] bool read_input();  // Returns whether there was any.
  [[nodiscard]] bool post_news();   // Likewise.
  void play_sounds();

  bool toddler_;
  decltype(WindowOptions::links) links_;
  SfmlDesktop desktop_;
  Console console_;
  EventReader events_{toddler_};
  std::unique_ptr<Controls> controls_ = controls_for(console_, toddler_);
  Compositor compositor_{desktop_.window(), console_, toddler_};
  std::optional<Speaker> speaker_;
};

Theatre::Theatre(Show& show, const WindowOptions& options)
    : toddler_{options.toddler},
      links_{options.links},
      desktop_{"Cannon Lullaby" + (options.subtitle.empty() ? "" : " - " + options.subtitle),
               toddler_},
      console_{.show = show,
               .desktop = desktop_,
               .now = LocalTime::clock::now(),
               .layout = layout_for(desktop_.size()),
               .sound = {options.volume_percent, options.muted, options.audio_offset},
               .panel = options.links ? Panel::links : Panel::none} {
  for (const std::string& notice : options.notices) console_.notices.post(notice, console_.now);
}

void Theatre::run() {
  console_.picture = &console_.show.advance(console_.now);
  LocalTime drawn_at;
  LocalTime links_read_at = console_.now - still_period;
  LocalTime due = console_.now;
  while (!desktop_.quitting()) {
    console_.now = LocalTime::clock::now();
    if (console_.panel == Panel::links && console_.now - links_read_at >= still_period) {
      console_.links = links_();  // Asks the system for its addresses, so not every frame.
      links_read_at = console_.now;
    }
    const bool had_input = read_input();
    controls_->update();
    console_.picture = &console_.show.advance(console_.now);
    const bool had_news = post_news();
    if (speaker_) play_sounds();

    compositor_.advance(had_input || had_news || !speaker_);
    if (compositor_.moving() || console_.now - drawn_at >= still_period) {
      desktop_.begin_frame();
      compositor_.draw();
      desktop_.end_frame();
      drawn_at = console_.now;
    }
    // Opening the sound card is slow, so the first frame does not wait for it.
    if (!speaker_ && !speaker_.emplace().found_device()) {
      constexpr const char* no_sound = "No audio device was found. There is no sound without one.";
      console_.notices.post(no_sound, console_.now);
      std::cerr << no_sound << '\n';
    }
    due = std::max(due + frame_period, LocalTime::clock::now());
    std::this_thread::sleep_until(due);
  }
}

bool Theatre::read_input() {
  bool any = false;
  for (sf::Event event{}; desktop_.window().pollEvent(event); any = true) {
    // A toddler can find Alt+F4.
    if (event.type == sf::Event::Closed && !toddler_) desktop_.quit();
    if (event.type == sf::Event::Resized) console_.layout = layout_for(desktop_.size());
    if (const std::optional<InputEvent> input = events_.read(event)) controls_->handle(*input);
  }
  return any;
}

bool Theatre::post_news() {
  bool any = false;
  for (const auto& lines : {console_.show.take_notices(), desktop_.screenshots().take_news()}) {
    for (const std::string& line : lines) console_.notices.post(line, console_.now);
    any = any || !lines.empty();
  }
  console_.notices.expire(console_.now);
  return any;
}

void Theatre::play_sounds() {
  const SoundSettings& sound = console_.sound;
  speaker_->set_volume(sound.muted ? 0 : sound.volume_percent / 100.0);
  speaker_->set_offset(sound.offset);
  speaker_->play(console_.show.take_sounds());
}

}  // namespace

void prepare_desktop() {
  follow_default_audio_output();
  if (display_answers()) return;
  const char* name = std::getenv("DISPLAY");
  throw InputError{name == nullptr || *name == '\0'
                       ? "there is no display to open a window on: DISPLAY is not set"
                       : "cannot open the display " + plain_line(name, 100)};
}

void run_window(Show& show, const WindowOptions& options) {
  sf::err().rdbuf(
      nullptr);  // Its remarks, on vertical sync and the like, mean nothing to a player.
  Theatre{show, options}.run();
}

}  // namespace lullaby
