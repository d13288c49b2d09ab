#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lullaby {

struct TuneEntry {
  std::string title;   // One line of UTF-8.
  std::string source;  // For a TuneRequest.
  bool built_in = false;
};

// The songbook, then the files in the tunes folder by name. No file is opened.
[[nodiscard]] std::vector<TuneEntry> list_tunes();

// Where the user keeps tunes. It need not exist.
[[nodiscard]] std::filesystem::path tunes_folder();

}  // namespace lullaby
