#include "shared/notation/abc/words.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "shared/notation/abc/directions.hpp"
#include "shared/notation/abc/lines.hpp"
#include "shared/notation/abc/scan.hpp"
#include "shared/tune/letters.hpp"

namespace lullaby::abc {
namespace {

bool is_note_or_rest(char c) { return is_note_letter(c) || is_one_of(c, "zxZX"); }
bool is_usual_decoration(char c) { return is_one_of(c, "HJLMOPRSTuv"); }

// Counts the runs of letters in some text by what they could be.
struct Tally {
  int music = 0;     // G2, GAB
  int letters = 0;   // G
  int either = 0;    // bed
  int unlikely = 0;  // baby, END: notes with rare decorations
  int words = 0;     // sleep
  std::string_view first_word;

  void count(std::string_view run, char next) {
    const bool decorates_next = is_one_of(next, "^_=([{\"~");
    const bool has_length = is_digit(next) || next == '/';
    const bool inner_capital = std::any_of(run.begin() + 1, run.end(), is_capital);
    const bool usual = std::ranges::all_of(
        run, [](char c) { return is_note_or_rest(c) || is_usual_decoration(c); });
    const bool mostly_decorations =
        2 * std::ranges::count_if(run, is_usual_decoration) > std::ssize(run);
    if (!inner_capital && !usual && is_word(run, decorates_next)) {
      if (words++ == 0) first_word = run;
    } else if (run.size() == 1 && !has_length) {
      ++(is_note_or_rest(run[0]) ? letters : either);
    } else if (!has_length &&
               (!usual || mostly_decorations || !(decorates_next || is_note_or_rest(run.back())))) {
      ++unlikely;
    } else {
      ++(has_length || inner_capital ? music : either);
    }
  }

  // In music, a decoration is rarely anything but the one letter before its note.
  static bool is_word(std::string_view run, bool decorates_next) {
    for (std::size_t i = 0; run.size() > 1 && i < run.size(); ++i) {
      if (is_note_or_rest(run[i]) || is_capital(run[i]) || is_one_of(run[i], "uvy")) continue;
      if (i > 0 && !is_note_or_rest(run[i - 1])) return true;
      if (i + 1 < run.size() ? !is_note_or_rest(run[i + 1]) : !decorates_next) return true;
    }
    return false;
  }

  void add(const Tally& other) {
    music += other.music;
    letters += other.letters;
    either += other.either;
    unlikely += other.unlikely;
    if (words == 0) first_word = other.first_word;
    words += other.words;
  }
};

// Even "D.C." parses, as two notes with dots.
bool is_bare_direction(std::string_view text) {
  return text.size() <= 5 && text.ends_with('.') && read_direction(text) != sheet::Direction::none;
}

}  // namespace

SortedLine sort_line(std::string_view line) {
  Tally barred;
  Tally tail;
  std::size_t tail_begins = 0;
  for (std::string_view rest = line; !rest.empty() && rest.front() != '%';) {
    if (const std::string_view run = leading_letters(rest); !run.empty()) {
      rest.remove_prefix(run.size());
      tail.count(run, rest.empty() ? '\0' : rest.front());
    } else if (take<peg::plus<peg::one<'|'>>, peg::star<peg::one<']', ':'>>>(rest)) {
      barred.add(tail);
      tail = {};
      tail_begins = line.size() - rest.size();
    } else if (!take<peg::sor<Annotation, NamedDecoration<'!'>, NamedDecoration<'+'>, InlineField>>(
                   rest)) {
      // The grammar refuses a quote or a field that is not closed. Seek no further for its end.
      if (take<peg::at<peg::sor<OpeningQuote, FieldOpens>>>(rest)) break;
      rest.remove_prefix(1);
    }
  }
  if (barred.music == 0 && barred.words > 0 &&
      barred.words + barred.unlikely > barred.letters + barred.either) {
    return {.words = line};
  }
  SortedLine sorted{.music = line, .stray_word = barred.first_word};
  const std::string_view after_bars = trimmed(line.substr(tail_begins));
  const int rivals = tail.music + tail.letters + (tail_begins > 0 ? tail.unlikely : 0);
  if (tail.words > 0 || tail.unlikely > rivals || is_bare_direction(after_bars)) {
    sorted.music = line.substr(0, tail_begins);
    sorted.words = after_bars;
    tail = {};
  }
  barred.add(tail);
  const int doubts = tail_begins > 0 ? 0 : barred.either;
  sorted.surely_music =
      barred.words == 0 && (barred.music > 0 || barred.letters + barred.either > 2 * doubts);
  sorted.like_a_sentence = !sorted.surely_music && doubts > 0 && is_capital(line.front());
  return sorted;
}

}  // namespace lullaby::abc
