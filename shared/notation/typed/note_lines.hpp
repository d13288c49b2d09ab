#pragma once

#include <string>
#include <string_view>

#include "shared/tune/remarks.hpp"

namespace lullaby::typed {

enum class Naming { letters, syllables, numbers };

struct NoteLines {
  std::string text;  // With a space for each byte that is not to be read, so that places hold.
  Naming naming = Naming::letters;
};

// Finds how a text names its notes, and blanks the lyrics, titles and labels between them.
[[nodiscard]] NoteLines find_note_lines(std::string_view text, Remarks& remarks);

}  // namespace lullaby::typed
