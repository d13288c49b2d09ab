#pragma once

#include <vector>

#include "shared/base/time.hpp"

namespace lullaby {

// Turns a position in a score, counted in its format's pulses, into time.
class TempoMap {
 public:
  struct Change {
    double position = 0;
    Seconds pulse{};  // How long each lasts from here on.
  };

  // Changes may come in any order. Of those at one position, the last one holds.
  TempoMap(Seconds first_pulse, const std::vector<Change>& changes);

  [[nodiscard]] Seconds time_at(double position) const;  // From position 0.

 private:
  struct Stretch {
    Change change;
    Seconds begins_at;
  };

  std::vector<Stretch> stretches_;
};

}  // namespace lullaby
