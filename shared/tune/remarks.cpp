#include "shared/tune/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/tune/text_place.hpp"

namespace lullaby {

void Remarks::add(std::string_view phrase, std::string_view place) {
  const auto known = std::ranges::find(kinds_, phrase, &Kind::phrase);
  if (known == kinds_.end()) {
    kinds_.push_back({phrase, place});
  } else {
    ++known->more;
  }
}

std::vector<std::string> Remarks::sentences() const {
  std::vector<std::string> told;
  for (const Kind& kind : kinds_) {
    std::string& sentence = told.emplace_back(kind.phrase);
    if (!kind.first_place.empty()) {
      const std::size_t offset = kind.first_place.data() - file_.data();
      sentence += places_ == Places::bytes ? fmt::format(" (byte {}", offset)
                                           : fmt::format(" (line {}", place_in(file_, offset).line);
      sentence += kind.more > 0 ? fmt::format(", and {} more)", kind.more) : ")";
    }
    sentence += '.';
  }
  return told;
}

}  // namespace lullaby
