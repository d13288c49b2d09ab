#include "server/io/store/state_dir.hpp"

#include <cstdlib>

#include "shared/base/input_error.hpp"

namespace lullaby::server {
namespace {

std::filesystem::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path default_state_dir() {
  if (std::filesystem::path dir = path_in("STATE_DIRECTORY"); !dir.empty()) return dir;
  std::filesystem::path base = path_in("XDG_STATE_HOME");
  if (!base.is_absolute()) base = path_in("HOME") / ".local/state";  // As XDG prescribes.
  return base / "cannon-lullaby";
}

StateDirLock::StateDirLock(std::filesystem::path dir) : dir_{std::move(dir)} {
  take();
  const Descriptor keys = lock_dir(dir_);  // lullabyctl may be writing a draft just now.
  remove_drafts(dir_);
}

void StateDirLock::renew() {
  if (!exists(dir_ / "lock")) take();
}

void StateDirLock::take() {
  make_private_dir(dir_);
  std::optional<Descriptor> lock = try_lock_file(dir_ / "lock");
  if (!lock) {
    throw InputError{"another server, or a window with --host, is already using " + dir_.string() +
                     ": stop that one, or give lullaby-server a --state-dir of its own"};
  }
  lock_.emplace(std::move(*lock));
}

}  // namespace lullaby::server
