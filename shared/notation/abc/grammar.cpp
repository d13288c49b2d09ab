#include "shared/notation/abc/grammar.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <string>

#include "shared/base/input_error.hpp"
#include "shared/notation/abc/lines.hpp"
#include "shared/notation/abc/rhythm.hpp"
#include "shared/notation/abc/scan.hpp"
#include "shared/tune/spelling.hpp"
#include "shared/tune/text_place.hpp"

namespace lullaby::abc {
namespace {

namespace rules {

using namespace peg;

struct Length : star<peg::ranges<'0', '9', '/'>> {};
struct Octaves : star<one<'\'', ','>> {};

// What makes no sound. A lone ! is an old line break, and # * ; ? @ are reserved.
struct Spacing
    : plus<sor<one<' ', '\t', '`', '\\', '$', '#', '*', ';', '?', '@'>, utf8::one<U'\u00a0'>>> {};
struct Spacer : seq<one<'y'>, Length> {};
struct Annotation : seq<one<'"'>, until<one<'"'>, sor<string<'\\', '"'>, any>>> {};
struct GraceNotes : seq<one<'{'>, until<one<'}'>>> {};
template <char Mark>
struct NamedDecoration
    : seq<one<Mark>, not_at<blank>, plus<not_one<Mark, '|', '[', ':'>>, one<Mark>> {};
struct Decoration
    : sor<peg::ranges<'H', 'W', 'h', 'w'>, one<'.', '~'>, NamedDecoration<'!'>, one<'!'>> {};
struct Slur : sor<seq<one<'('>, not_at<one<'&'>>, opt<one<',', '\''>>>, one<')'>> {};
struct Silent : sor<Spacing, Annotation, Decoration, Slur, GraceNotes, Spacer> {};
struct Comment : seq<one<'%'>, star<any>> {};

struct Note : seq<opt<Accidental, star<Silent>>, NoteLetter, Octaves, Length> {};
struct Rest : seq<one<'z', 'x'>, Length> {};
struct BarsRest : seq<one<'Z', 'X'>, Length> {};
struct Tie : one<'-'> {};
struct BrokenRhythm : sor<plus<one<'>'>>, plus<one<'<'>>> {};
struct Tuplet : seq<one<'('>, plus<digit>, rep_opt<2, one<':'>, star<digit>>> {};

struct Unexpected : any {};
struct ChordOpens : success {};
struct ChordCloses : seq<any, Length> {};
template <char Open, char Close>
struct ChordBetween
    : seq<one<Open>, ChordOpens,
          until<at<one<Close>>, sor<Note, Tie, Silent, NamedDecoration<'+'>, Unexpected>>,
          ChordCloses> {};
struct Chord : seq<at<one<'['>, until<one<']'>>>, ChordBetween<'[', ']'>> {};
// ABC 1.6 wrote chords as +CEG+, and 2.0 wrote decorations as +trill+ and +ff+.
struct PlainNote : seq<opt<Accidental>, NoteLetter, Octaves, Length, star<blank>> {};
struct OldChord : seq<at<one<'+'>, not_at<plus<one<'f'>>, one<'+'>>, plus<PlainNote>, one<'+'>>,
                      ChordBetween<'+', '+'>> {};

struct Colons : star<one<':'>> {};
struct BarLine
    : sor<seq<Colons, opt<one<'['>>, plus<one<'|'>>, opt<one<']'>, star<one<'|'>>>, Colons>,
          seq<one<':'>, sor<one<']'>, plus<one<':'>>>>> {};
struct Ending : list<plus<digit>, one<',', '-'>> {};
struct Bar : seq<BarLine, opt<star<blank>, Ending>> {};
struct DottedBar : seq<one<':'>, not_at<star<blank>, one<'|'>>> {};
struct Overlay : one<'&'> {};
struct InlineField : seq<one<'['>, alpha, one<':'>, not_at<one<'|'>>, until<one<']'>>> {};

struct Music : until<eof, sor<Note, Spacing, Bar, Tuplet, Silent, Rest, BarsRest, Tie, BrokenRhythm,
                              seq<one<'['>, Ending>, InlineField, Chord, OldChord,
                              NamedDecoration<'+'>, DottedBar, Overlay, Comment, Unexpected>> {};

}  // namespace rules

// One overload for each rule that means something, given the text that it matched.

void write(rules::Note /*rule*/, std::string_view text, Transcriber& transcriber) {
  WrittenNote note;
  if (const auto accidental = take<Accidental>(text)) {
    note.accidental = sharps_of(*accidental);
    take<peg::star<rules::Silent>>(text);
  }
  note.step = step_of(text.front());
  note.octave = text.front() >= 'a' ? 5 : 4;
  text.remove_prefix(1);
  for (const char mark : take<rules::Octaves>(text).value_or(""))
    note.octave += mark == ',' ? -1 : 1;
  note.units = take_length(text);
  transcriber.staff().note(note);
}

void write(rules::Rest /*rule*/, std::string_view text, Transcriber& transcriber) {
  text.remove_prefix(1);
  transcriber.staff().rest(take_length(text));
}

void write(rules::BarsRest /*rule*/, std::string_view text, Transcriber& transcriber) {
  text.remove_prefix(1);
  Staff& staff = transcriber.staff();
  staff.rest(take_length(text) * staff.notation.meter.bar / staff.notation.unit_length);
}

void write(rules::Tie /*rule*/, std::string_view /*text*/, Transcriber& transcriber) {
  transcriber.staff().tie();
}

void write(rules::BrokenRhythm /*rule*/, std::string_view text, Transcriber& transcriber) {
  const auto dots = static_cast<int>(text.size());
  transcriber.staff().broken_rhythm(text.front() == '>' ? dots : -dots);
}

void write(rules::Tuplet /*rule*/, std::string_view text, Transcriber& transcriber) {
  Staff& staff = transcriber.staff();
  staff.tuplet(read_tuplet(text.substr(1), staff.notation.meter));
}

void write(rules::ChordOpens /*rule*/, std::string_view /*text*/, Transcriber& transcriber) {
  transcriber.staff().begin_chord();
}

void write(rules::ChordCloses /*rule*/, std::string_view text, Transcriber& transcriber) {
  text.remove_prefix(1);
  transcriber.staff().end_chord(take_length(text));
}

void write(rules::BarLine /*rule*/, std::string_view text, Transcriber& transcriber) {
  const bool colons_only = text.find_first_not_of(':') == std::string_view::npos;
  const std::size_t closing = colons_only ? 1 : text.find_first_not_of(':');
  const std::size_t opening = colons_only ? 1 : text.size() - 1 - text.find_last_not_of(':');
  const auto repeat_sign = [](Symbol::Kind kind, std::size_t colons) {
    if (colons >= std::numeric_limits<std::uint8_t>::max()) throw InputError{"too many colons"};
    return Symbol{.kind = kind, .times = static_cast<std::uint8_t>(colons + 1)};
  };
  const bool is_double = closing + opening == 0 && text != "|" && text != "[|]";
  Staff& staff = transcriber.staff();
  staff.sign({is_double ? Symbol::Kind::double_bar : Symbol::Kind::bar});
  if (closing > 0) staff.sign(repeat_sign(Symbol::Kind::repeat_end, closing));
  if (opening > 0) staff.sign(repeat_sign(Symbol::Kind::repeat_start, opening));
}

void write(rules::Ending /*rule*/, std::string_view text, Transcriber& transcriber) {
  Symbol ending{Symbol::Kind::ending};
  do {
    const int first = take_number(text).value_or(0);
    const int last = take_one_of<'-'>(text) ? take_number(text).value_or(0) : first;
    if (first < 1 || last < first || last > 32) {
      throw InputError{"endings are numbered from 1 to 32, as in [1 or [2-4"};
    }
    for (int pass = first; pass <= last; ++pass) ending.passes |= 1U << (pass - 1);
  } while (take_one_of<','>(text));
  transcriber.staff().sign(ending);
}

void write(rules::Overlay /*rule*/, std::string_view /*text*/, Transcriber& transcriber) {
  transcriber.staff().sign({Symbol::Kind::overlay});
}

void write(rules::InlineField /*rule*/, std::string_view text, Transcriber& transcriber) {
  transcriber.field(text[1], trimmed(text.substr(3, text.size() - 4)));
}

struct LineState {
  Transcriber& transcriber;
  const char*& place;
};

template <typename Rule>
concept Meaningful = requires(Transcriber& transcriber) { write(Rule{}, "", transcriber); };

template <typename Rule>
struct Action : peg::nothing<Rule> {};

template <Meaningful Rule>
struct Action<Rule> {
  static void apply(const auto& matched, LineState& state) {
    state.place = matched.begin();
    write(Rule{}, matched.string_view(), state.transcriber);
  }
};

template <>
struct Action<rules::Unexpected> {
  [[noreturn]] static void apply(const auto& matched, LineState& state) {
    state.place = matched.begin();
    const std::string_view rest(matched.begin(), matched.input().end() - matched.begin());
    const std::string shown = quote_first_character(rest);
    switch (rest.front()) {
      case '"':
      case '{':
      case '[':
      case '+':
        throw InputError{fmt::format("this {} is not closed on its line", shown)};
      case '^':
      case '_':
      case '=':
        throw InputError{fmt::format("{} needs a note after it; microtones are not read", shown)};
      default:
        throw InputError{fmt::format("{} does not belong here", shown)};
    }
  }
};

}  // namespace

void read_music(std::string_view line, Transcriber& transcriber, const char*& place) {
  LineState state{transcriber, place};
  peg::parse<rules::Music, Action>(Input{line.data(), line.size(), ""}, state);
}

}  // namespace lullaby::abc
