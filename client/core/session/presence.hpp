#pragma once

namespace lullaby::client {

enum class Presence { connecting, present, reconnecting };

}  // namespace lullaby::client
