#pragma once

namespace lullaby::server {}
namespace lullaby::client::ui {}

// Tests look across the layers.
namespace lullaby::test {
using namespace lullaby::server;
using namespace lullaby::client;
using namespace lullaby::client::ui;
}  // namespace lullaby::test
