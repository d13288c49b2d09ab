#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <tao/pegtl.hpp>

#include "shared/base/input_error.hpp"

namespace lullaby::abc {

namespace peg = tao::pegtl;

using Input = peg::memory_input<peg::tracking_mode::lazy, peg::eol::lf, const char*>;

// Removes and returns the start of the text, if the rules match it.
template <typename... Rules>
std::optional<std::string_view> take(std::string_view& text) {
  Input input{text.data(), text.size(), ""};
  if (!peg::parse<peg::seq<Rules...>>(input)) return std::nullopt;
  const std::string_view taken = text.substr(0, input.current() - text.data());
  text.remove_prefix(taken.size());
  return taken;
}

template <char... Characters>
bool take_one_of(std::string_view& text) {
  return take<peg::one<Characters...>>(text).has_value();
}

inline void skip_blanks(std::string_view& text) { take<peg::star<peg::blank>>(text); }

// Small enough that no sum or product of a few can overflow.
inline std::optional<int> take_number(std::string_view& text) {
  if (text.empty() || text.front() < '0' || text.front() > '9') return std::nullopt;
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || number > 9999) throw InputError{"a number is larger than 9999"};
  text.remove_prefix(end - text.data());
  return number;
}

struct Accidental : peg::sor<peg::rep_min_max<1, 2, peg::one<'^'>>,
                             peg::rep_min_max<1, 2, peg::one<'_'>>, peg::one<'='>> {};
struct NoteLetter : peg::ranges<'A', 'G', 'a', 'g'> {};

// Word processors curl quotes. Within straight ones, curly ones are only text.
struct OpeningQuote : peg::utf8::one<U'"', U'“', U'”', U'„'> {};
struct Annotation
    : peg::if_then_else<peg::one<'"'>,
                        peg::until<peg::one<'"'>, peg::sor<peg::string<'\\', '"'>, peg::any>>,
                        peg::seq<OpeningQuote, peg::until<OpeningQuote>>> {};
template <char Mark>
struct NamedDecoration : peg::seq<peg::one<Mark>, peg::not_at<peg::blank>,
                                  peg::plus<peg::not_one<Mark, '|', '[', ':'>>, peg::one<Mark>> {};
struct FieldOpens : peg::seq<peg::one<'['>, peg::alpha, peg::one<':'>, peg::not_at<peg::one<'|'>>> {
};
struct InlineField : peg::seq<FieldOpens, peg::until<peg::one<']'>>> {};

// Semitones up, for text that matched Accidental.
[[nodiscard]] inline int sharps_of(std::string_view accidental) {
  const auto signs = static_cast<int>(accidental.size());
  if (accidental.front() == '=') return 0;
  return accidental.front() == '^' ? signs : -signs;
}

}  // namespace lullaby::abc
