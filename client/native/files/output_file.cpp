#include "client/native/files/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace lullaby::client {
namespace {

template <typename Result>
Result or_throw(Result result) {
  if (result < 0) throw std::system_error{errno, std::generic_category()};
  return result;
}

}  // namespace

OutputFile::OutputFile(const std::filesystem::path& path, Open how)
    : descriptor_{or_throw(::open(
          path.c_str(), O_WRONLY | O_CLOEXEC | (how == Open::create ? O_CREAT | O_EXCL : O_TRUNC),
          0666))} {}

OutputFile::~OutputFile() { ::close(descriptor_); }

void OutputFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    bytes.remove_prefix(or_throw(::write(descriptor_, bytes.data(), bytes.size())));
  }
}

void OutputFile::sync() const { or_throw(::fsync(descriptor_)); }

}  // namespace lullaby::client
