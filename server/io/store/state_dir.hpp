#pragma once

#include <optional>

#include "server/io/store/files.hpp"

namespace lullaby::server {

// $STATE_DIRECTORY (from systemd), or cannon-lullaby in the user's XDG state directory.
[[nodiscard]] std::filesystem::path default_state_dir();

// Makes a directory this server's own for as long as it lives. Calls throw InputError if another
// server has it.
class StateDirLock {
 public:
  explicit StateDirLock(std::filesystem::path dir);  // Also clears up after the last server.

  void renew();  // If someone has deleted the lock's file.

 private:
  void take();

  std::filesystem::path dir_;
  std::optional<Descriptor> lock_;
};

}  // namespace lullaby::server
