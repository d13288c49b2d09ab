#include "client/tunes/load.hpp"

#include <fmt/format.h>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"
#include "shared/tune/note_list.hpp"
#include "shared/tune/typed/typed.hpp"

namespace lullaby {
namespace {

void check_between(std::string_view name, double value, double low, double high,
                   std::string_view unit) {
  if (!(value >= low && value <= high)) {
    throw InputError{fmt::format("the {} must be from {} to {} {}", name, low, high, unit)};
  }
}

Tune adjusted(const Tune& written, const TuneRequest& request) {
  const double tempo = request.tempo.value_or(100);
  const Seconds delay = request.delay.value_or(usual_lead_in);
  check_between("tempo", tempo, min_tempo_percent, max_tempo_percent, "percent");
  check_between("transposition", request.transpose, -127, 127, "semitones");
  check_between("delay", delay.count(), Seconds{min_lead_in}.count(), Seconds{max_lead_in}.count(),
                "seconds");
  NoteList notes;
  for (const Note& note : written.notes) {
    notes.add(note.onset * (100 / tempo), note.pitch + request.transpose);
  }
  Tune tune = notes.to_tune(written.title);
  tune.lead_in = std::chrono::round<Micros>(delay);
  return tune;
}

}  // namespace

Tune read_tune(const TuneRequest& request) {
  Tune tune = read_typed(request.source);
  tune.title = request.source;
  return adjusted(tune, request);
}

}  // namespace lullaby
