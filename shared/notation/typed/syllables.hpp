#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace lullaby::typed {

// Removes do, re, mi or the like, in either case, and gives its step of the scale.
inline std::optional<int> take_syllable(std::string_view& text) {
  static constexpr std::pair<std::string_view, int> syllables[]{
      {"doh", 0}, {"do", 0}, {"dó", 0}, {"re", 1},  {"ré", 1},  {"mi", 2},
      {"fah", 3}, {"fa", 3}, {"fá", 3}, {"sol", 4}, {"soh", 4}, {"so", 4},
      {"lah", 5}, {"la", 5}, {"lá", 5}, {"si", 6},  {"ti", 6}};
  const auto same_letter = [](char a, char b) { return a == b || a == (b ^ 0x20); };
  for (const auto& [name, step] : syllables) {
    if (!std::ranges::equal(name, text.substr(0, name.size()), same_letter)) continue;
    text.remove_prefix(name.size());
    return step;
  }
  return std::nullopt;
}

}  // namespace lullaby::typed
