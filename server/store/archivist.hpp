#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "server/metrics/metrics.hpp"
#include "server/store/room_files.hpp"
#include "server/venue/archive.hpp"
#include "shared/base/token_bucket.hpp"

namespace lullaby {

// The thread that reads and writes rooms, so that no tick waits for a disk. `done` runs on it.
// A save that fails is kept, and tried again until it works or a newer one replaces it.
class Archivist final : public Archive {
 public:
  Archivist(const std::filesystem::path& state_dir, Metrics& metrics);
  ~Archivist() override { finish(); }

  bool finish();  // Tries the remaining saves and stops. Whether all is saved.

  void load(const std::string& room, Loaded done) override;
  void save(const std::string& room, Keepsake keepsake, bool tune_changed) override;

 private:
  struct Unsaved {
    Keepsake keepsake;
    bool tune_changed = false;
  };
  using Saves = std::map<std::string, Unsaved>;
  using Loads = std::deque<std::pair<std::string, Loaded>>;

  static void merge(Saves& saves, const std::string& room, Unsaved newer);
  void run();
  void write(Saves& saves);
  [[nodiscard]] std::optional<Keepsake> read(const std::string& room);
  void report(const std::string& problem);

  Metrics& metrics_;
  RoomFiles files_;
  TokenBucket complaints_{1.0 / 30, 1};  // One every 30 s.

  std::mutex mutex_;
  std::condition_variable urgent_;
  Saves saves_;
  Loads loads_;
  bool stopping_ = false;
  bool all_saved_ = true;
  std::thread thread_;
};

}  // namespace lullaby
