#include "shared/notation/read.hpp"

#include "shared/base/input_error.hpp"
#include "shared/notation/abc/abc.hpp"
#include "shared/notation/midi/midi.hpp"
#include "shared/notation/typed/typed.hpp"

namespace lullaby {

Tune read_any_format(std::string_view bytes, std::string_view pick) {
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  const bool is_midi = looks_like_midi(bytes);
  if (!is_midi && looks_like_abc(bytes)) return read_abc(bytes, pick);
  if (!is_midi && bytes.find('\0') != std::string_view::npos) {
    throw InputError{"this is neither a MIDI file nor text in UTF-8"};
  }
  Tune tune = is_midi ? read_midi(bytes) : read_typed(bytes);
  if (!pick.empty()) throw InputError{"only an ABC book has tunes to pick from"};
  return tune;
}

}  // namespace lullaby
