#pragma once

#include <string_view>

namespace lullaby::abc {

// Nearly every letter is a note or a decoration, so lyrics and greetings would parse as music.
// This tells them apart by their spelling.
struct SortedLine {
  std::string_view music;
  std::string_view words;        // The whole line, or what follows its last bar line, or nothing.
  std::string_view stray_word;   // The first within the music.
  bool surely_music = false;     // Unlike "a bad egg", the music could not be words.
  bool like_a_sentence = false;  // It has no bar line, and is spelled as "A bad egg" or "Dad" is.
};

[[nodiscard]] SortedLine sort_line(std::string_view line);

}  // namespace lullaby::abc
