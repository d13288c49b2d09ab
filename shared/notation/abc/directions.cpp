#include "shared/notation/abc/directions.hpp"

#include "shared/notation/abc/scan.hpp"

namespace lullaby::abc {
namespace {

namespace phrases {

using namespace peg;

struct Gap : star<one<' ', '.', ',', '(', ')', '^', '_', '<', '>', '@', ':'>> {};
template <typename... Words>
struct Whole : seq<seq<Words, Gap>..., eof> {};
// "D.C." or "DC al Fine", but not the chords "D C", "D/C" and "Dsus".
template <char Letter>
struct Initials : seq<istring<'d'>, opt<one<'.'>, star<blank>>, istring<Letter>,
                      sor<one<'.'>, seq<Gap, sor<eof, TAO_PEGTL_ISTRING("al")>>>> {};
struct Fine : TAO_PEGTL_ISTRING("fine") {};
struct Coda : sor<TAO_PEGTL_ISTRING("coda"), utf8::one<U'𝄌'>> {};
struct Segno : sor<TAO_PEGTL_ISTRING("segno"), utf8::one<U'𝄋'>> {};
struct To : sor<TAO_PEGTL_ISTRING("to"), TAO_PEGTL_ISTRING("da"), TAO_PEGTL_ISTRING("al")> {};
struct DaCapo : sor<Initials<'c'>, seq<istring<'d', 'a'>, Gap, TAO_PEGTL_ISTRING("capo")>> {};
struct DalSegno : sor<Initials<'s'>, seq<istring<'d', 'a', 'l'>, Gap, Segno>> {};

}  // namespace phrases
}  // namespace

sheet::Direction read_direction(std::string_view words) {
  using enum sheet::Direction;
  using namespace phrases;
  take<Gap>(words);
  if (take<DaCapo>(words)) return take<until<Fine>>(words) ? da_capo_al_fine : da_capo;
  if (take<DalSegno>(words)) return take<until<Fine>>(words) ? dal_segno_al_fine : dal_segno;
  if (take<Whole<Fine>>(words)) return fine;
  if (take<Whole<Segno>>(words)) return segno;
  if (take<Whole<Coda>>(words)) return coda;
  return take<To, Gap, Coda>(words) ? to_coda : none;
}

}  // namespace lullaby::abc
