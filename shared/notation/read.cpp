#include "shared/notation/read.hpp"

#include "shared/base/input_error.hpp"
#include "shared/notation/abc/abc.hpp"
#include "shared/notation/abc/likeness.hpp"
#include "shared/notation/midi/midi.hpp"
#include "shared/notation/typed/typed.hpp"
#include "shared/tune/plain_spaces.hpp"

namespace lullaby {

Reading read_any_format(std::string_view bytes, std::string_view pick) {
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  const bool is_midi = looks_like_midi(bytes);
  const AbcLikeness likeness =
      is_midi ? AbcLikeness::none : likeness_to_abc(with_plain_spaces(bytes));
  const bool binary = !is_midi && bytes.find('\0') != std::string_view::npos;
  if (likeness == AbcLikeness::declared || (likeness == AbcLikeness::likely && !binary)) {
    return read_abc(bytes, pick);
  }
  if (binary) throw InputError{"this is neither a MIDI file nor text in UTF-8"};
  Reading reading = is_midi ? read_midi(bytes) : read_typed(bytes);
  if (!pick.empty()) throw InputError{"only an ABC book has tunes to pick from"};
  if (likeness == AbcLikeness::possible) {
    reading.remarks.emplace_back(
        "Read the digits as octaves: if they are ABC's lengths, put a line such as K:C above "
        "them.");
  }
  return reading;
}

}  // namespace lullaby
