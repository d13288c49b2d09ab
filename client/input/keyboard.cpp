#include "client/input/keyboard.hpp"

#include "client/input/key_bindings.hpp"
#include "client/input/perform.hpp"
#include "shared/base/input_error.hpp"

namespace lullaby {

void Keyboard::press(Key key) {
  key_taken_ = held_.contains(key);
  if (key_taken_) return;

  if (const std::optional<Order> order = order_for(console_, key)) {
    key_taken_ = true;
    if (!repeats(order->action)) held_.insert(key);
    perform(console_, *order);
  } else if (console_.panel == Panel::tunes || console_.panel == Panel::aim) {
    edit(key);
  } else if (key <= Key::six && console_.is_player()) {
    held_.insert(key);
    flower_keys_.press(static_cast<int>(key));
  }
}

void Keyboard::release(Key key) {
  if (held_.erase(key) != 0 && key <= Key::six) flower_keys_.release(static_cast<int>(key));
}

void Keyboard::type(char32_t character) {
  constexpr char32_t delete_character = 0x7f;
  if (!key_taken_ && character >= U' ' && character != delete_character) insert({&character, 1});
  key_taken_ = false;
}

void Keyboard::release_all() {
  held_.clear();
  flower_keys_.release_all();
}

TextField* Keyboard::open_field() {
  if (console_.panel == Panel::tunes) return &console_.chooser.notes;
  if (console_.panel != Panel::aim || console_.picture->aiming_locked) return nullptr;
  return &console_.aim_form.fields.at(console_.aim_form.focus);
}

void Keyboard::edit(Key key) {
  TextField* field = open_field();
  if (field == nullptr) return;
  if (key == Key::backspace) field->erase_last();
  if (key == Key::erase) field->set("");
  if (key == Key::paste) insert(console_.desktop.clipboard());
  if (console_.panel != Panel::tunes) return;

  TuneChooser& chooser = console_.chooser;
  if (key == Key::backspace) chooser.typing = true;
  if (key == Key::up) chooser.select(chooser.selected - 1);
  if (key == Key::down) chooser.select(chooser.selected + 1);
  if (key == Key::tab) chooser.focused_dial = (chooser.focused_dial + 1) % tune_setting_count;
}

void Keyboard::insert(std::u32string_view characters) try {
  TextField* field = open_field();
  if (field == nullptr) return;
  field->insert(characters);
  console_.complaint.clear();
  if (console_.panel == Panel::tunes) console_.chooser.typing = true;
} catch (const InputError& error) {
  console_.complaint = error.what();
}

}  // namespace lullaby
