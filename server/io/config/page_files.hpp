#pragma once

#include <span>
#include <string_view>

namespace lullaby::server {

struct PageFile {
  std::string_view name;
  std::string_view bytes;
};

// What the web build wrote: index.html, and hashed assets with their .gz twins. Empty if there was
// no web build. Only a program that calls this carries them.
[[nodiscard]] std::span<const PageFile> built_in_page();

}  // namespace lullaby::server
