#include "client/input/perform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "shared/base/input_error.hpp"

namespace lullaby {
namespace {

constexpr Seconds max_sound_offset = 500ms;

void toggle_panel(Console& console, Panel panel) {
  console.panel = console.panel == panel ? Panel::none : panel;
  console.complaint.clear();
}

void announce_volume(Console& console) {
  const SoundSettings& sound = console.sound;
  console.notices.post(sound.muted ? "Sound off" : fmt::format("Volume {}%", sound.volume_percent),
                       console.now, "volume");
}

void change_offset(Console& console, Seconds by) {
  Seconds& offset = console.sound.offset;
  offset = std::clamp(offset + by, -max_sound_offset, max_sound_offset);
  console.notices.post(fmt::format("Audio offset {} ms",
                                   std::chrono::round<std::chrono::milliseconds>(offset).count()),
                       console.now, "offset");
}

void choose_tune(Console& console) {
  Arrangement arrangement = console.chooser.arrangement();
  for (std::string& remark : arrangement.remarks) {
    console.notices.post(std::move(remark), console.now);
  }
  console.show.submit(ChooseTune{std::make_shared<const Tune>(std::move(arrangement.tune))});
  toggle_panel(console, Panel::none);
}

void shoot_as_typed(Console& console) {
  if (console.picture->aiming_locked) return;
  console.show.submit(Shoot{console.aim_form.read()});
  console.aim_form.focus_on(0);
  console.complaint.clear();
}

void perform_for_anyone(Console& console, Order order) {
  switch (order.action) {
    case Action::back:
      if (console.panel == Panel::none) console.desktop.quit();
      [[fallthrough]];
    case Action::close_panel:
      return toggle_panel(console, Panel::none);
    case Action::toggle_help:
      return toggle_panel(console, Panel::help);
    case Action::toggle_links:
      if (!console.links[0].empty()) toggle_panel(console, Panel::links);
      return;
    case Action::copy_link:
      console.desktop.copy(console.links.at(order.value));
      return console.notices.post("Link copied", console.now);
    case Action::cycle_look:
      console.look = static_cast<Look>((static_cast<int>(console.look) + 1) % 3);
      return;
    case Action::screenshot:
      return console.desktop.take_screenshot();
    case Action::switch_scene:
      console.scene = console.scene == Scene::garden ? Scene::meadow : Scene::garden;
      return toggle_panel(console, Panel::none);
    case Action::toggle_marker:
      console.range_marker = !console.range_marker;
      return console.notices.post(console.range_marker ? "Range marker on" : "Range marker off",
                                  console.now, "marker");
    case Action::toggle_mute:
      console.sound.muted = !console.sound.muted;
      return announce_volume(console);
    case Action::change_volume:
      console.sound.volume_percent = std::clamp(console.sound.volume_percent + order.value, 0, 100);
      console.sound.muted = false;
      return announce_volume(console);
    case Action::change_offset:
      return change_offset(console, 1ms * order.value);
    default:
      return;
  }
}

void perform_on_recording(Transport& transport, Order order) {
  if (order.action == Action::toggle_pause) transport.toggle_pause();
  if (order.action == Action::skip) transport.seek(transport.position() + 1s * order.value);
  if (order.action == Action::rewind) transport.seek(0s);
}

void perform_as_player(Console& console, Order order) {
  Show& show = console.show;
  TuneChooser& chooser = console.chooser;
  switch (order.action) {
    case Action::fire:
      return show.submit(Fire{});
    case Action::roll:
      return show.submit(DriveCannon{order.value < 0 ? 0 : field_width});
    case Action::halt:
      return show.submit(StopCannon{});
    case Action::stop_music:
      return show.submit(StopMusic{});
    case Action::confetti:
      return show.submit(ThrowConfetti{});
    case Action::next_marks:
      console.first_mark += mark_count;
      if (console.first_mark >= console.flower_count()) console.first_mark = 0;
      return;
    case Action::swing:
      return show.submit(Swing{order.value < 0 ? Side::left : Side::right});
    case Action::toggle_aim:
      console.scene = Scene::garden;
      console.aim_form.focus_on(0);
      return toggle_panel(console, Panel::aim);
    case Action::focus_aim_field:
      return console.aim_form.focus_on(order.value);
    case Action::shoot:
      return shoot_as_typed(console);
    case Action::toggle_tunes:
      chooser.open(list_tunes());
      return toggle_panel(console, Panel::tunes);
    case Action::pick_tune:
      chooser.select(order.value);
      return choose_tune(console);
    case Action::turn_page:
      return chooser.select((chooser.page() + chooser.pages() + order.value) % chooser.pages() *
                            TuneChooser::page_size);
    case Action::confirm_tune:
      return choose_tune(console);
    case Action::lower_setting:
      return chooser.adjust(order.value, -1);
    case Action::raise_setting:
      return chooser.adjust(order.value, 1);
    default:
      return;
  }
}

}  // namespace

void perform(Console& console, Order order) try {
  if (order.action < Action::toggle_pause) {
    perform_for_anyone(console, order);
  } else if (Transport* transport = console.show.transport()) {
    perform_on_recording(*transport, order);
  } else if (console.is_player()) {
    perform_as_player(console, order);
  } else if (order.action >= Action::fire && console.picture->presence == Presence::present) {
    console.notices.post("You are watching. To join in, ask for a play link.", console.now);
  }
} catch (const InputError& error) {
  console.complaint = error.what();
}

}  // namespace lullaby
