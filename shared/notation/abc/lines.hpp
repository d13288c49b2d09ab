#pragma once

#include <string_view>

namespace lullaby::abc {

struct Line {
  enum class Kind { blank, comment, field, text };

  Kind kind = Kind::blank;
  char field = '\0';      // A field's letter. A %%directive is an I: field.
  std::string_view text;  // Trimmed. Of a field, its value, without any comment.
};

// Removes the first line, which may end in LF, CRLF or CR. A %%begintext block is one comment.
Line take_line(std::string_view& text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace lullaby::abc
