#pragma once

#include <string_view>

namespace lullaby::abc {

struct BookEntry {
  std::string_view file_header;  // What stands above the book's first tune.
  std::string_view tune;         // From its X: line to the next.
};

// The first tune if nothing is picked. Otherwise the first with that number, or else with that
// title, or else with a title that contains it. A file with no X: line is one tune.
// Throws InputError if there is no such tune.
[[nodiscard]] BookEntry find_tune(std::string_view book, std::string_view pick);

}  // namespace lullaby::abc
