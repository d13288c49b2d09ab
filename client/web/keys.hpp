#pragma once

#include <string_view>

#include "client/ui/platform/input_event.hpp"

namespace lullaby::client::web {

// From a KeyboardEvent's `key` and `code`. Letters follow the layout if it is a Latin one, and
// otherwise their places, as digits always do.
[[nodiscard]] ui::Key key_of(std::string_view key, std::string_view code);

}  // namespace lullaby::client::web
