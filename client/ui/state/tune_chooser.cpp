#include "client/ui/state/tune_chooser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/core/tunes/tune_request.hpp"

namespace lullaby::client::ui {

void TuneChooser::open(std::vector<TuneEntry> tunes) {
  entries = std::move(tunes);
  if (selected >= std::ssize(entries)) selected = 0;
  notes.select_all();
  dials_open = false;
}

void TuneChooser::select(int entry) {
  selected = std::clamp(entry, 0, static_cast<int>(entries.size()) - 1);
  typing = dials_open = false;
}

void TuneChooser::adjust(int setting, int steps) {
  setting = std::clamp(setting, 0, tune_setting_count - 1);
  Dial& dial = dials.at(setting);
  dial.value =
      std::clamp((std::round(dial.value / dial.step) + steps) * dial.step, dial.least, dial.most);
  focused_dial = setting;
  dials_open = true;
}

Arrangement TuneChooser::arrangement(const TuneStorage& storage) const {
  return arrange(read_tune({.source = uses_notes() ? notes.text() : entries.at(selected).source,
                            .tempo = dials[tempo_setting].value,
                            .transpose = static_cast<int>(dials[transpose_setting].value),
                            .delay = Seconds{dials[delay_setting].value}},
                           storage));
}

int TuneChooser::pages(int page_size) const {
  return (static_cast<int>(entries.size()) + page_size - 1) / page_size;
}

}  // namespace lullaby::client::ui
