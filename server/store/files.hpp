#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace lullaby {

// Everything here throws std::system_error, naming the path.

// $STATE_DIRECTORY (from systemd), or cannon-lullaby in the user's XDG state directory.
[[nodiscard]] std::filesystem::path default_state_dir();

// Creates it, if need be, for its owner only.
void make_private_dir(const std::filesystem::path& dir);

// Empty if there is no such file.
[[nodiscard]] std::optional<std::string> read_whole(const std::filesystem::path& file);

// After any of these a reader finds the old file or the whole new one, readable by its owner only.
enum class Write {
  replace,          // Survives the death of the process, and is cheap for a small file.
  replace_durably,  // Survives a power cut too.
  create_durably,   // Leaves the file alone if it exists.
};
void write_whole(const std::filesystem::path& file, std::string_view bytes, Write how);

}  // namespace lullaby
