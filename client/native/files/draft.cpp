#include "client/native/files/draft.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <system_error>

#include "shared/base/random_seed.hpp"

namespace lullaby::client {
namespace {

std::mutex drafting;
std::atomic<const char*> unfinished_draft;

void remove_draft_and_end(int signal) {
  if (const char* path = unfinished_draft) ::unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Draft::SignalGuard::SignalGuard(const std::filesystem::path& file) : turn_{drafting} {
  unfinished_draft = file.c_str();
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ}) {
    struct sigaction current{};
    ::sigaction(signal, nullptr, &current);
    if (current.sa_handler != SIG_DFL) continue;
    // Ignored, the limit on a file's size is an ordinary error from write().
    std::signal(signal, signal == SIGXFSZ ? SIG_IGN : remove_draft_and_end);
    caught_.push_back(signal);
  }
}

Draft::SignalGuard::~SignalGuard() {
  for (const int signal : caught_) std::signal(signal, SIG_DFL);
  unfinished_draft = nullptr;
}

Draft::Draft(const std::filesystem::path& folder)
    : path_{folder / fmt::format(".lullaby-draft-{:x}", random_seed(std::random_device{}))} {}

Draft::~Draft() { ::unlink(path_.c_str()); }

void Draft::publish_as(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status old = status(path, error);
  if (!error) permissions(path_, old.permissions(), error);  // FAT has none to set.
  rename(path_, path, error);
  if (error) throw std::system_error{error};
}

}  // namespace lullaby::client
