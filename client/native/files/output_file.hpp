#pragma once

#include <filesystem>
#include <string_view>

namespace lullaby::client {

// An open file, pipe or device. Everything throws std::system_error.
class OutputFile {
 public:
  enum class Open { create, existing };

  OutputFile(const std::filesystem::path& path, Open how);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes) const;
  void sync() const;

 private:
  int descriptor_;
};

}  // namespace lullaby::client
