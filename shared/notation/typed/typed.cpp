#include "shared/notation/typed/typed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <initializer_list>

#include "shared/base/input_error.hpp"
#include "shared/tune/note_list.hpp"
#include "shared/tune/spelling.hpp"
#include "shared/tune/text_place.hpp"

namespace lullaby {
namespace {

constexpr Seconds typed_beat = 330ms;
constexpr int usual_octave = 4;

bool is_note_letter(char c) { return (c >= 'A' && c <= 'G') || (c >= 'a' && c <= 'g'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Whether notes are typed one to a word, as in "c d eb f". There "eb" is E flat, whereas in
// "cdebf" or "gg ab" every letter is a note.
bool has_one_note_a_word(std::string_view text) {
  int words = 0;
  int letters = 0;
  for (const char c : text) {
    letters = is_note_letter(c) ? letters + 1 : 0;
    if (letters == 1) ++words;
    if (letters > 2 || (letters == 2 && c != 'b')) return false;
  }
  return words > 1;
}

class TypedReader {
 public:
  explicit TypedReader(std::string_view text)
      : text_{text}, rest_{text}, one_note_a_word_{has_one_note_a_word(text)} {}

  Tune read() {
    try {
      for (skip_separators(); !rest_.empty(); skip_separators()) read_item();
    } catch (const InputError& error) {
      throw error_at(text_, text_.size() - rest_.size(), error.what());
    }
    return notes_.to_tune("");
  }

 private:
  [[nodiscard]] char next() const { return rest_.empty() ? '\0' : rest_.front(); }

  bool take(std::initializer_list<std::string_view> spellings) {
    const auto* found = std::ranges::find_if(
        spellings, [this](std::string_view spelling) { return rest_.starts_with(spelling); });
    if (found != spellings.end()) rest_.remove_prefix(found->size());
    return found != spellings.end();
  }

  void skip_separators() {
    while (take({" ", ",", "|", "\n", "\r", "\t", ";", "\u00a0"})) {
    }
  }

  void read_item() {
    if (take({"["})) {
      for (skip_separators(); !take({"]"}); skip_separators()) {
        if (rest_.empty()) throw InputError{"the chord has no closing ']'"};
        read_note();
      }
    } else if (!take({"R", "r", "-", "–"})) {  // A bell rings on, so holding it is resting.
      read_note();
    }
    double beats = take({":"}) ? read_length() : 1;
    if (take({"/"})) beats /= read_length();
    now_ += beats * typed_beat;
  }

  void read_note() {
    const char letter = next();
    if (!is_note_letter(letter)) {
      throw InputError{fmt::format("{} is not a note (A to G)", quote_first_character(rest_))};
    }
    rest_.remove_prefix(1);
    int sharps = 0;
    if (take({"#", "♯"})) {
      sharps = 1;
    } else if (take({"♭"}) || ((letter <= 'G' || one_note_a_word_) && take({"b"}))) {
      sharps = -1;
    }
    int octave = usual_octave;
    if (is_digit(next())) {
      octave = next() - '0';
      rest_.remove_prefix(1);
    }
    notes_.add(now_, natural_pitch(step_of(letter), octave) + sharps);
  }

  double read_length() {
    double length = 0;
    const auto parsed = std::from_chars(rest_.data(), rest_.data() + rest_.size(), length,
                                        std::chars_format::fixed);
    if (!(length >= 0.001 && length <= 1000)) {
      throw InputError{"a length needs a number from 0.001 to 1000, as in C:2 or C/2"};
    }
    rest_.remove_prefix(parsed.ptr - rest_.data());
    return length;
  }

  std::string_view text_;
  std::string_view rest_;
  bool one_note_a_word_;
  Seconds now_{};
  NoteList notes_;
};

}  // namespace

Tune read_typed(std::string_view text) { return TypedReader{text}.read(); }

}  // namespace lullaby
