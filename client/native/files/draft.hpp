#pragma once

#include <filesystem>
#include <mutex>
#include <string_view>
#include <vector>

#include "client/native/files/output_file.hpp"

namespace lullaby::client {

// A file of the user's that takes its name only once it is whole. Until then it is hidden, and it
// is removed on failure or if a signal ends the program. One thread drafts at a time.
// Everything throws std::system_error.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& folder);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  void write(std::string_view bytes) { file_.write(bytes); }
  void finish() { file_.sync(); }
  // After finish(), and in the same folder. A file that it replaces passes on its permissions.
  void publish_as(const std::filesystem::path& path);

 private:
  // While it lives, a signal that would end the program removes the file first.
  class SignalGuard {
   public:
    explicit SignalGuard(const std::filesystem::path& file);
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;
    ~SignalGuard();

   private:
    std::scoped_lock<std::mutex> turn_;
    std::vector<int> caught_;
  };

  std::filesystem::path path_;
  SignalGuard guard_{path_};
  OutputFile file_{path_, OutputFile::Open::create};
};

}  // namespace lullaby::client
