#include "shared/wire/file_header.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lullaby {

std::string FileHeader::line() const {
  return fmt::format("cannon-lullaby {} {}\n", kind, version);
}

bool FileHeader::begins(std::string_view file) const {
  return file.starts_with(fmt::format("cannon-lullaby {} ", kind));
}

std::string_view FileHeader::body_of(std::string_view file) const {
  const std::string expected = line();
  if (file.starts_with(expected)) return file.substr(expected.size());

  const std::size_t version_at = expected.rfind(' ') + 1;
  int found = 0;
  if (begins(file)) {
    std::from_chars(file.data() + version_at, file.data() + file.size(), found);
  }
  if (found > version) {
    throw NewerFormat{
        fmt::format("it is in {} format {}, which needs a newer Cannon Lullaby", kind, found)};
  }
  throw InputError{fmt::format("it is not a Cannon Lullaby {} file", kind)};
}

}  // namespace lullaby
