#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

#include "client/replica/replica.hpp"
#include "shared/wire/file_header.hpp"

namespace lullaby {

inline constexpr FileHeader recording_header{"recording", 1};

// Writes what a replica sees, as it sees it, so that a crash loses nothing that came before.
// It never overwrites a file. Calls throw InputError if the file cannot be written.
class Recorder {
 public:
  explicit Recorder(std::filesystem::path path);
  ~Recorder();  // Removes the file if there was nothing to record.

  void record(const Replica& replica, LocalTime now);  // Does nothing if there is no news.
  void finish(LocalTime now);  // Marks the end, since a quiet room sends nothing.

 private:
  void write(Ticks elapsed, const RoomState* baseline, const RoomState* state);
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::optional<RoomState> written_;
  unsigned restarts_ = 0;
  LocalTime began_;
  Tick origin_;  // The recording's start, on the room's present clock.
  Ticks elapsed_{};
};

}  // namespace lullaby
