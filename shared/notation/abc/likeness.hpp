#pragma once

#include <string_view>

namespace lullaby {

// Without a header, "G2 A2 | B4" is both ABC, with lengths, and typed notes, with octaves.
enum class AbcLikeness { none, possible, likely, declared };

[[nodiscard]] AbcLikeness likeness_to_abc(std::string_view text);

}  // namespace lullaby
