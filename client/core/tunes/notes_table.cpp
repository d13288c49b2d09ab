#include "client/core/tunes/notes_table.hpp"

#include <fmt/format.h>

namespace lullaby::client {

std::string notes_table(const Tune& tune) {
  std::string table = "onset_seconds\tmidi_pitch\n";
  for (const Note& note : tune.notes) {
    table += fmt::format("{:.6f}\t{}\n", Seconds{note.onset}.count(), note.pitch);
  }
  return table;
}

}  // namespace lullaby::client
