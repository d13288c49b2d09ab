#include "server/store/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lullaby {
namespace {

namespace fs = std::filesystem;

template <typename Result>
Result checked(Result result, const char* verb, const fs::path& path) {
  if (result >= 0) return result;
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(),
                          std::string{"cannot "} + verb + " " + path.string()};
}

struct OpenFile {
  explicit OpenFile(int opened) : descriptor{opened} {}
  OpenFile(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor); }

  int descriptor;
};

void fill(const OpenFile& draft, std::string_view bytes, const fs::path& file) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        checked(::write(draft.descriptor, bytes.data(), bytes.size()), "write", file));
  }
}

// One write within one sector happens whole or not at all, at a tenth of the cost of a rename.
bool overwrite_in_place(const fs::path& file, std::string_view bytes) {
  constexpr std::ptrdiff_t sector = 512;
  if (std::ssize(bytes) > sector) return false;
  const int opened = ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
  if (opened < 0) return false;
  const OpenFile old{opened};
  return ::lseek(opened, 0, SEEK_END) == std::ssize(bytes) &&
         ::pwrite(opened, bytes.data(), bytes.size(), 0) == std::ssize(bytes);
}

// What root writes with `sudo lullabyctl` must stay readable to the server's own user.
void settle(const OpenFile& draft, const OpenFile& dir, const fs::path& file) {
  struct stat owner{};
  if (::geteuid() == 0 && ::fstat(dir.descriptor, &owner) == 0) {
    checked(::fchown(draft.descriptor, owner.st_uid, owner.st_gid), "write", file);
  }
  checked(::fsync(draft.descriptor), "write", file);
}

}  // namespace

fs::path default_state_dir() {
  if (const char* dir = std::getenv("STATE_DIRECTORY")) return dir;
  const char* xdg = std::getenv("XDG_STATE_HOME");
  if (xdg != nullptr && *xdg != '\0') return fs::path{xdg} / "cannon-lullaby";
  const char* home = std::getenv("HOME");
  return fs::path{home != nullptr ? home : "."} / ".local/state/cannon-lullaby";
}

void make_private_dir(const fs::path& dir) {
  std::error_code error;
  if (fs::create_directories(dir, error)) fs::permissions(dir, fs::perms::owner_all, error);
  if (error) throw std::system_error{error, "cannot create " + dir.string()};
}

std::optional<std::string> read_whole(const fs::path& file) {
  const int opened = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0 && errno == ENOENT) return std::nullopt;
  const OpenFile in{checked(opened, "read", file)};
  std::string bytes;
  std::array<char, 16384> block;
  while (const auto count =
             checked(::read(in.descriptor, block.data(), block.size()), "read", file)) {
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_whole(const fs::path& file, std::string_view bytes, Write how) {
  if (how == Write::replace && overwrite_in_place(file, bytes)) return;
  std::string draft_name = file.string() + ".draft-XXXXXX";
  const OpenFile draft{checked(::mkostemp(draft_name.data(), O_CLOEXEC), "write", file)};
  try {
    fill(draft, bytes, file);
    if (how == Write::replace) {
      checked(::rename(draft_name.c_str(), file.c_str()), "write", file);
      return;
    }
    const OpenFile dir{
        checked(::open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC), "write", file)};
    settle(draft, dir, file);
    if (how == Write::replace_durably) {
      checked(::rename(draft_name.c_str(), file.c_str()), "write", file);
    } else {
      const int linked = ::link(draft_name.c_str(), file.c_str());
      if (linked == 0 || errno != EEXIST) checked(linked, "write", file);
      ::unlink(draft_name.c_str());
    }
    checked(::fsync(dir.descriptor), "write", file);
  } catch (const std::system_error&) {
    ::unlink(draft_name.c_str());
    throw;
  }
}

}  // namespace lullaby
