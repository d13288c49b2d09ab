#include "shared/notation/typed/note_lines.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "shared/notation/typed/syllables.hpp"
#include "shared/tune/letters.hpp"

namespace lullaby::typed {
namespace {

// The first three are the namings. "Baa baa" could be words or letters; "fa re", any of three.
enum class Content {
  letters,
  syllables,
  numbers,
  words,
  letters_or_words,
  letters_or_syllables,
  none
};

bool is_letter_or_rest(char c) { return is_note_letter(c) || c == 'R' || c == 'r'; }

bool is_syllables(std::string_view run) {
  while (take_syllable(run)) {
    if (run.empty() || run == "b") return true;
  }
  return false;
}

// Counts the runs of letters in a line by what they could be.
struct Runs {
  int all = 0;
  int syllables = 0;
  int notes = 0;
  int words = 0;
  int either = 0;

  void count(std::string_view run) {
    if (run == "R" || run == "r") return;
    ++all;
    if (is_syllables(run)) ++syllables;
    const std::size_t others = run.size() - std::ranges::count_if(run, is_letter_or_rest);
    // One wrong letter among many is a slip, to be named in an error.
    if (run.size() > 1 && others > 0 && (others * 5 >= run.size() || others > 1)) {
      ++words;
    } else if (run.size() > 2 && std::none_of(run.begin() + 1, run.end(), is_capital)) {
      ++either;
    } else if (!is_one_of(run[0], "AaI") && (run.size() == 1 || is_capital(run[0]))) {
      ++notes;
    }
  }
};

Content content_of(std::string_view line) {
  Runs runs;
  bool has_digit = false;
  while (!line.empty()) {
    const std::string_view run = leading_letters(line);
    if (!run.empty()) runs.count(run);
    has_digit |= is_digit(line[0]);
    const bool flat_number = runs.all == 0 && is_digit(line[0]) && line.substr(1, 1) == "b";
    line.remove_prefix(std::max<std::size_t>(run.size(), flat_number ? 2 : 1));
  }
  if (runs.all == 0) return has_digit ? Content::numbers : Content::none;
  if (runs.syllables * 4 >= runs.all * 3) {
    return runs.words > 0 ? Content::syllables : Content::letters_or_syllables;
  }
  if (runs.words > 0 && runs.words >= runs.notes) return Content::words;
  return runs.either > runs.notes ? Content::letters_or_words : Content::letters;
}

// Whether a dash stands between every two notes, as in "E - D - C", and so holds none of them.
bool is_joined_by_dashes(std::string_view line) {
  int items = 0;
  while (!line.empty()) {
    const std::string_view item = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(item.size() + 1, line.size()));
    if (!item.empty() && (item == "-" || item == "–") != (items++ % 2 == 1)) return false;
  }
  return items >= 5 && items % 2 == 1;
}

struct TextLine {
  std::string_view text;
  Content content;
};

// A label, as in "Chorus: C D E", counts as a line of its own.
std::vector<TextLine> lines_of(std::string_view text) {
  std::vector<TextLine> lines;
  while (!text.empty()) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    std::string_view line = text.substr(0, end - text.begin());
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const std::size_t colon = line.find(": "); colon != std::string_view::npos) {
      const std::string_view notes = line.substr(colon + 1);
      if (content_of(line.substr(0, colon)) == Content::words &&
          std::ranges::count(notes, ' ') > 2) {
        lines.push_back({line.substr(0, colon + 1), Content::words});
        line = notes;
      }
    }
    if (const Content content = content_of(line); content != Content::none)
      lines.push_back({line, content});
  }
  return lines;
}

}  // namespace

NoteLines find_note_lines(std::string_view text, Remarks& remarks) {
  const std::vector<TextLine> lines = lines_of(text);
  const auto count = [&](Content content) {
    return std::ranges::count(lines, content, &TextLine::content);
  };
  // Where notes are in capitals and lyrics come between them, "Baa baa" is a lyric too.
  const bool has_lyrics =
      count(Content::words) > 0 && std::ranges::any_of(lines, [](const TextLine& line) {
        return line.content == Content::letters && std::ranges::any_of(line.text, is_capital);
      });
  const std::array votes{count(Content::letters), count(Content::syllables),
                         count(Content::numbers)};
  const auto naming = static_cast<Content>(std::ranges::max_element(votes) - votes.begin());
  const auto has_notes = [&](const TextLine& line) {
    if (line.content == Content::letters_or_words) return naming == Content::letters && !has_lyrics;
    if (line.content == Content::letters_or_syllables)
      return naming == Content::syllables || (naming == Content::letters && !has_lyrics);
    return line.content == naming;
  };

  NoteLines found{std::string{text}, static_cast<Naming>(naming)};
  if (std::ranges::none_of(lines, has_notes)) return found;  // The reader names what is wrong.
  for (const TextLine& line : lines) {
    char* const copy = found.text.data() + (line.text.data() - text.data());
    if (!has_notes(line)) {
      remarks.add("Skipped words among the notes", line.text);
      std::fill_n(copy, line.text.size(), ' ');
    } else if (is_joined_by_dashes(line.text)) {
      remarks.add("Read the dashes between notes as spaces: C- holds a note", line.text);
      for (const std::string_view dash : {" - ", " – "}) {
        for (std::size_t at = 0; (at = line.text.find(dash, at)) != std::string_view::npos; ++at) {
          std::fill_n(copy + at, dash.size(), ' ');
        }
      }
    }
  }
  return found;
}

}  // namespace lullaby::typed
