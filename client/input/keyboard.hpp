#pragma once

#include <set>
#include <string_view>

#include "client/input/console.hpp"
#include "client/input/controls.hpp"
#include "client/input/flower_keys.hpp"

namespace lullaby {

// Sends each key to an order, to the open panel's text, or to a flower.
class Keyboard {
 public:
  explicit Keyboard(Console& console) : console_{console}, flower_keys_{console} {}

  void press(Key key);
  void release(Key key);
  void type(char32_t character);
  void release_all();
  void update() { flower_keys_.update(); }

 private:
  [[nodiscard]] TextField* open_field();
  void edit(Key key);
  void insert(std::u32string_view characters);

  Console& console_;
  FlowerKeys flower_keys_;
  std::set<Key> held_;      // Keys that have done their work, and have not come up since.
  bool key_taken_ = false;  // The last key was an order, so its character is not text.
};

}  // namespace lullaby
