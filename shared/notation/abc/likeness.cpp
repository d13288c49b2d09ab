#include "shared/notation/abc/likeness.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "shared/notation/abc/lines.hpp"
#include "shared/notation/abc/scan.hpp"
#include "shared/notation/abc/words.hpp"
#include "shared/tune/letters.hpp"

namespace lullaby {
namespace abc {
namespace {

namespace clues {

using namespace peg;

struct OnlyAbc : sor<string<'|', ':'>, string<':', '|'>, string<'|', ']'>,
                     one<'z', '~', '{', '>', '<'>, seq<one<'_', '=', '('>, sor<NoteLetter, digit>>,
                     seq<one<'/'>, not_at<digit>>, seq<Annotation, star<blank>, at<any>>> {};
struct OnlyTyped : sor<one<'#', '*'>, seq<one<':'>, digit>, seq<NoteLetter, one<'5', '7'>>> {};

}  // namespace clues

class Evidence {
 public:
  void weigh(std::string_view music) {
    while (!music.empty()) {
      if (take<clues::OnlyAbc>(music)) {
        only_abc_ = true;
      } else if (take<clues::OnlyTyped>(music)) {
        only_typed_ = true;
      } else if (const auto letter = take<NoteLetter>(music)) {
        weigh_note(letter->front(), music);
      } else {
        if (music.front() == '|' && bars_.back().notes > 0) bars_.emplace_back();
        music.remove_prefix(1);
      }
    }
  }

  // Read as lengths, the digits of ABC fill each bar alike. Octaves seldom do.
  AbcLikeness verdict() {
    if (only_abc_) return AbcLikeness::likely;
    if (only_typed_ || !has_digit_) return AbcLikeness::none;
    if (bars_.back().notes == 0) bars_.pop_back();
    // The first bar may be a pickup, and the last may make up for it.
    const auto first = bars_.begin() + (bars_.size() > 2 ? 1 : 0);
    const auto last = bars_.end() - (bars_.size() > 3 ? 1 : 0);
    const bool add_up = bars_.size() > 1 && std::all_of(first, last, [&](Bar bar) {
                          return bar.units == first->units;
                        });
    const bool uneven =
        std::any_of(first, last, [&](Bar bar) { return bar.notes != first->notes; });
    const bool both_cases = has_capital_ && has_small_;
    if (add_up && (has_two_ ? uneven || has_bare_ || both_cases : uneven && both_cases)) {
      return AbcLikeness::likely;
    }
    return has_two_ || (add_up && uneven) ? AbcLikeness::possible : AbcLikeness::none;
  }

 private:
  struct Bar {
    float units = 0;
    int notes = 0;
  };

  void weigh_note(char letter, std::string_view& rest) {
    has_capital_ |= is_capital(letter);
    has_small_ |= is_small_letter(letter) && letter != 'b';
    take<peg::star<peg::one<',', '\''>>>(rest);
    const auto digit = take<peg::digit>(rest);
    has_digit_ |= digit.has_value();
    has_bare_ |= !digit;
    has_two_ |= digit == "2";
    auto units = static_cast<float>(digit ? digit->front() - '0' : 1);
    if (const auto divisor = take<peg::one<'/'>, peg::range<'1', '9'>>(rest)) {
      units /= static_cast<float>(divisor->back() - '0');
    }
    bars_.back().units += units;
    ++bars_.back().notes;
  }

  std::vector<Bar> bars_{1};
  bool only_abc_ = false;
  bool only_typed_ = false;
  bool has_digit_ = false;
  bool has_two_ = false;  // The commonest length, and an octave too low for a song.
  bool has_bare_ = false;
  bool has_capital_ = false;
  bool has_small_ = false;
};

}  // namespace
}  // namespace abc

AbcLikeness likeness_to_abc(std::string_view text) {
  constexpr std::size_t enough_bytes = 4096;
  abc::Evidence evidence;
  for (std::size_t weighed = 0; !text.empty();) {
    const abc::Line line = abc::take_line(text);
    const bool has_fraction = line.text.find('/') != std::string_view::npos;
    if (is_one_of(line.field, "XK") || (is_one_of(line.field, "LM") && has_fraction)) {
      return AbcLikeness::declared;
    }
    if (line.kind != abc::Line::Kind::text || weighed > enough_bytes) continue;
    const std::string_view music = abc::sort_line(line.text.substr(0, enough_bytes)).music;
    if (music.find('|') != std::string_view::npos) evidence.weigh(music);
    weighed += line.text.size();
  }
  return evidence.verdict();
}

}  // namespace lullaby
