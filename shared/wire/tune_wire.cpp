#include "shared/wire/tune_wire.hpp"

#include "shared/wire/checks.hpp"

namespace lullaby {

void encode(const Tune& tune, pb::Tune& out) {
  out.set_title(tune.title);
  out.set_lead_in_us(static_cast<std::uint32_t>(tune.lead_in.count()));
  Micros previous{};
  for (const Note& note : tune.notes) {
    out.add_pitches(note.pitch);
    out.add_gaps_us(static_cast<std::uint32_t>((note.onset - previous).count()));
    previous = note.onset;
  }
}

void encode(const Score& score, pb::Score& out) {
  encode(score.tune(), *out.mutable_tune());
  out.set_edition(score.edition());
}

Tune decode(const pb::Tune& in) {
  if (in.pitches_size() != in.gaps_us_size()) {
    throw InputError{"a tune needs as many gaps as pitches"};
  }
  Tune tune{.title = in.title()};
  if (in.lead_in_us() != 0) tune.lead_in = Micros{in.lead_in_us()};
  tune.notes.reserve(in.pitches_size());
  Micros onset{};
  for (int i = 0; i < in.pitches_size(); ++i) {
    onset += Micros{in.gaps_us(i)};
    tune.notes.push_back({onset, within(in.pitches(i), 0, 127, "a pitch")});
  }
  check_playable(tune);
  return tune;
}

Score decode(const pb::Score& in) { return Score{decode(in.tune()), in.edition()}; }

}  // namespace lullaby
