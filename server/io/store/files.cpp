#include "server/io/store/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lullaby::server {
namespace {

namespace fs = std::filesystem;

template <typename Result>
Result checked(Result result, const char* verb, const fs::path& path) {
  if (result >= 0) return result;
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(),
                          std::string{"cannot "} + verb + " " + path.string()};
}

Descriptor open_to(const char* verb, const fs::path& path) {
  return Descriptor{checked(::open(path.c_str(), O_RDONLY | O_CLOEXEC), verb, path)};
}

void fill(const Descriptor& draft, std::string_view bytes, const fs::path& file) {
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(::write(draft.get(), bytes.data(), bytes.size()), "write", file));
  }
}

// What root writes with `sudo lullabyctl` must stay readable to the server's own user.
void settle(const Descriptor& draft, const Descriptor& dir, const fs::path& file) {
  struct stat owner{};
  if (::geteuid() == 0 && ::fstat(dir.get(), &owner) == 0) {
    checked(::fchown(draft.get(), owner.st_uid, owner.st_gid), "write", file);
  }
  checked(::fsync(draft.get()), "write", file);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

bool make_private_dir(const fs::path& dir) {
  std::error_code error;
  const bool created = fs::create_directories(dir, error);
  if (created) fs::permissions(dir, fs::perms::owner_all, error);
  if (error) throw std::system_error{error, "cannot create " + dir.string()};
  return created;
}

std::optional<std::string> read_whole(const fs::path& file) {
  const int opened = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0 && errno == ENOENT) return std::nullopt;
  const Descriptor in{checked(opened, "read", file)};
  std::string bytes;
  std::array<char, 16384> block;
  while (const auto count = checked(::read(in.get(), block.data(), block.size()), "read", file)) {
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_whole(const fs::path& file, std::string_view bytes, Write how) {
  std::string draft_name = file.string() + ".draft-XXXXXX";
  const Descriptor draft{checked(::mkostemp(draft_name.data(), O_CLOEXEC), "write", file)};
  try {
    fill(draft, bytes, file);
    if (how == Write::replace) {
      checked(::rename(draft_name.c_str(), file.c_str()), "write", file);
      return;
    }
    const Descriptor dir = open_to("write in", file.parent_path());
    settle(draft, dir, file);
    if (how == Write::replace_durably) {
      checked(::rename(draft_name.c_str(), file.c_str()), "write", file);
    } else {
      const int linked = ::link(draft_name.c_str(), file.c_str());
      if (linked == 0 || errno != EEXIST) checked(linked, "write", file);
      ::unlink(draft_name.c_str());
    }
    checked(::fsync(dir.get()), "write", file);
  } catch (const std::system_error&) {
    ::unlink(draft_name.c_str());
    throw;
  }
}

bool overwrite_in_place(const fs::path& file, std::string_view bytes) {
  constexpr std::ptrdiff_t sector = 512;
  if (std::ssize(bytes) > sector) return false;
  const Descriptor old{::open(file.c_str(), O_WRONLY | O_CLOEXEC)};
  return old.get() >= 0 && ::lseek(old.get(), 0, SEEK_END) == std::ssize(bytes) &&
         ::pwrite(old.get(), bytes.data(), bytes.size(), 0) == std::ssize(bytes);
}

void sync_files(const fs::path& dir, std::span<const fs::path> files) {
  // syncfs() also writes out whatever other programs have waiting, so it is kept for a crowd.
  constexpr std::size_t few = 32;
  const Descriptor folder = open_to("sync", dir);
  if (files.size() > few) {
    checked(::syncfs(folder.get()), "sync", dir);
    return;
  }
  for (const fs::path& file : files) {
    if (fs::exists(file)) checked(::fsync(open_to("sync", file).get()), "sync", file);
  }
  checked(::fsync(folder.get()), "sync", dir);
}

void remove_drafts(const fs::path& dir) {
  for (const fs::directory_entry& entry : fs::directory_iterator{dir}) {
    if (entry.path().extension().native().starts_with(".draft-")) fs::remove(entry);
  }
}

Descriptor lock_dir(const fs::path& dir) {
  Descriptor folder = open_to("lock", dir);
  ::flock(folder.get(), LOCK_EX);  // NFS cannot lock a folder, and goes without.
  return folder;
}

std::optional<Descriptor> try_lock_file(const fs::path& file) {
  Descriptor lock{checked(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), "lock", file)};
  const int locked = ::flock(lock.get(), LOCK_EX | LOCK_NB);
  if (locked < 0 && errno == EWOULDBLOCK) return std::nullopt;
  checked(locked, "lock", file);
  return lock;
}

}  // namespace lullaby::server
