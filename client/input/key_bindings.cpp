#include "client/input/key_bindings.hpp"

#include <algorithm>
#include <initializer_list>

namespace lullaby {
namespace {

struct Binding {
  Key key;
  Order order;
};

std::optional<Order> bound(Key key, std::initializer_list<Binding> bindings) {
  const auto* found = std::ranges::find(bindings, key, &Binding::key);
  return found == bindings.end() ? std::nullopt : std::optional{found->order};
}

std::optional<Order> usual_order(Key key) {
  return bound(key, {{Key::escape, {Action::back}},
                     {Key::f1, {Action::toggle_help}},
                     {Key::f2, {Action::cycle_look}},
                     {Key::space, {Action::fire}},
                     {Key::left, {Action::roll, -1}},
                     {Key::right, {Action::roll, 1}},
                     {Key::s, {Action::halt}},
                     {Key::backspace, {Action::stop_music}},
                     {Key::tab, {Action::next_marks}},
                     {Key::a, {Action::toggle_aim}},
                     {Key::c, {Action::confetti}},
                     {Key::l, {Action::toggle_links}},
                     {Key::m, {Action::switch_scene}},
                     {Key::p, {Action::screenshot}},
                     {Key::r, {Action::toggle_marker}},
                     {Key::t, {Action::toggle_tunes}},
                     {Key::v, {Action::toggle_mute}},
                     {Key::up, {Action::change_volume, 10}},
                     {Key::down, {Action::change_volume, -10}},
                     {Key::page_up, {Action::change_offset, 10}},
                     {Key::page_down, {Action::change_offset, -10}}});
}

std::optional<Order> chooser_order(const TuneChooser& chooser, Key key) {
  if (key == Key::escape || key == Key::f1) return usual_order(key);
  return bound(key, {{Key::enter, {Action::confirm_tune}},
                     {Key::left, {Action::lower_setting, chooser.focused_dial}},
                     {Key::right, {Action::raise_setting, chooser.focused_dial}},
                     {Key::page_up, {Action::turn_page, -1}},
                     {Key::page_down, {Action::turn_page, 1}}});
}

// The garden stays in play behind the aiming panel, through the keys that no number needs.
std::optional<Order> aiming_order(const AimForm& form, Key key) {
  if (key == Key::enter) return Order{Action::shoot};
  if (key == Key::tab) return Order{Action::focus_aim_field, 1 - form.focus};
  const bool is_letter = key >= Key::a && key <= Key::v;
  const bool is_text = is_letter && key != Key::p && key != Key::r && key != Key::s;
  return is_text || key == Key::backspace ? std::nullopt : usual_order(key);
}

}  // namespace

std::optional<Order> order_for(const Console& console, Key key) {
  if (console.panel == Panel::tunes) return chooser_order(console.chooser, key);
  if (console.panel == Panel::aim) return aiming_order(console.aim_form, key);

  std::optional<Order> special;
  if (console.show.transport() != nullptr) {
    special = bound(key, {{Key::space, {Action::toggle_pause}},
                          {Key::left, {Action::skip, -5}},
                          {Key::right, {Action::skip, 5}},
                          {Key::home, {Action::rewind}}});
  } else if (console.scene == Scene::meadow) {
    special = bound(key, {{Key::left, {Action::swing, -1}}, {Key::right, {Action::swing, 1}}});
  }
  return special ? special : usual_order(key);
}

bool repeats(Action action) {
  return action == Action::change_volume || action == Action::change_offset ||
         action == Action::skip || action == Action::lower_setting ||
         action == Action::raise_setting;
}

}  // namespace lullaby
