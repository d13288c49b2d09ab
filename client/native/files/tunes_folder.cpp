#include "client/native/files/tunes_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "shared/base/input_error.hpp"

namespace lullaby::client {
namespace {

std::filesystem::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

// Reads no further than the limit, since a pipe or a device has no size to ask for.
std::string read_tune_bytes(const std::filesystem::path& path) {
  constexpr std::size_t chunk = 1 << 16;
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  while (file && bytes.size() <= max_tune_file_bytes) {
    const std::size_t had = bytes.size();
    bytes.resize(had + chunk);
    bytes.resize(had + file.read(&bytes[had], chunk).gcount());
  }
  if (!file && !file.eof()) throw InputError{std::strerror(errno)};
  return bytes;
}

}  // namespace

TunesFolder::TunesFolder() : folder_{path_from_environment("XDG_DATA_HOME")} {
  if (!folder_.is_absolute()) folder_ = path_from_environment("HOME") / ".local/share";
  folder_ /= "cannon-lullaby/tunes";
}

std::vector<std::string> TunesFolder::paths() const {
  std::vector<std::string> files;
  std::error_code ignored;  // A folder that cannot be listed has nothing to offer.
  for (const auto& entry : std::filesystem::directory_iterator{folder_, ignored}) {
    if (entry.is_regular_file(ignored) && !entry.path().filename().native().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::optional<std::string> TunesFolder::read(const std::string& path) const {
  std::error_code ignored;  // Too long a name, say: then it is no file.
  for (const std::filesystem::path& file : {std::filesystem::path{path}, folder_ / path}) {
    if (exists(file, ignored) && !is_directory(file, ignored)) return read_tune_bytes(file);
  }
  return std::nullopt;
}

std::string TunesFolder::why_missing(const std::string& path) const {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored) ? "this is a folder" : "no such file";
}

}  // namespace lullaby::client
