#pragma once

#include <string>
#include <string_view>

namespace lullaby {

// A name as it is compared: "Frère Jacques" and "frere-jacques" give the same key. Spaces and
// punctuation go, and Western European letters lose their case and accents.
[[nodiscard]] std::string search_key(std::string_view name);

}  // namespace lullaby
