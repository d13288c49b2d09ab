#pragma once

#include <filesystem>

#include "client/core/tunes/library.hpp"

namespace lullaby::client {

// Lists the user's tunes folder, which need not exist. Reads from there, or from any path.
class TunesFolder final : public TuneStorage {
 public:
  TunesFolder();  // In the XDG data directory.
  explicit TunesFolder(std::filesystem::path folder) : folder_{std::move(folder)} {}

  [[nodiscard]] std::vector<std::string> paths() const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& path) const override;
  [[nodiscard]] std::string why_missing(const std::string& path) const override;
  [[nodiscard]] std::string advice() const override {
    return "Put ABC and MIDI files in " + folder_.string();
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace lullaby::client
