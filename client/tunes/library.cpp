#include "client/tunes/library.hpp"

#include <algorithm>
#include <cstdlib>

#include "client/tunes/songbook.hpp"
#include "shared/base/text.hpp"
#include "shared/tune/tune.hpp"

namespace lullaby {
namespace {

std::filesystem::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code ignored;  // A folder that cannot be listed has nothing to offer.
  for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
    if (entry.is_regular_file(ignored) && !entry.path().filename().native().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<TuneEntry> list_tunes() {
  std::vector<TuneEntry> entries;
  for (const Song& song : songbook()) {
    entries.push_back({std::string{song.title}, std::string{song.name}, true});
  }
  for (const std::filesystem::path& file : visible_files(tunes_folder())) {
    entries.push_back({plain_line(file.filename().native(), max_title_bytes), file.native()});
  }
  return entries;
}

std::filesystem::path tunes_folder() {
  std::filesystem::path data = path_from_environment("XDG_DATA_HOME");
  if (!data.is_absolute()) data = path_from_environment("HOME") / ".local/share";
  return data / "cannon-lullaby/tunes";
}

}  // namespace lullaby
