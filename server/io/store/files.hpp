#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lullaby::server {

// Everything here throws std::system_error, naming the path.

// An open file, and any lock that it holds.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

// Creates it, if need be, for its owner only. Whether it had to.
bool make_private_dir(const std::filesystem::path& dir);

// Empty if there is no such file.
[[nodiscard]] std::optional<std::string> read_whole(const std::filesystem::path& file);

// After any of these a reader finds the old file or the whole new one, readable by its owner only.
enum class Write {
  replace,          // Survives the death of the process, without waiting for the disk.
  replace_durably,  // Survives a power cut too.
  create_durably,   // Leaves the file alone if it exists.
};
void write_whole(const std::filesystem::path& file, std::string_view bytes, Write how);

// Works only on a file of the same size that fits in one sector, which a disk writes whole or not
// at all. It costs a tenth of a rename.
[[nodiscard]] bool overwrite_in_place(const std::filesystem::path& file, std::string_view bytes);

// Waits until these files of one folder, and its list of names, are on the disk.
void sync_files(const std::filesystem::path& dir, std::span<const std::filesystem::path> files);

// What write_whole() left behind when its process died.
void remove_drafts(const std::filesystem::path& dir);

[[nodiscard]] Descriptor lock_dir(const std::filesystem::path& dir);  // Waits its turn.
[[nodiscard]] std::optional<Descriptor> try_lock_file(const std::filesystem::path& file);

}  // namespace lullaby::server
