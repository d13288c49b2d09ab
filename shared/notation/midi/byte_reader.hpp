#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "shared/base/input_error.hpp"

namespace lullaby::midi {

// Reads through one part of a file, and throws InputError sooner than pass its end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view file) : rest_{file}, file_begin_{file.data()} {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError{fmt::format("byte {}: {}", rest_.data() - file_begin_, cause)};
  }

  std::string_view bytes(std::size_t count) {
    need(count);
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  // The next bytes, as a reader of their own. Its name is used in errors.
  ByteReader part(std::size_t count, const char* name) {
    ByteReader inner = *this;
    inner.rest_ = bytes(count);
    inner.name_ = name;
    return inner;
  }

  [[nodiscard]] std::uint8_t peek() const {
    need(1);
    return rest_.front();
  }

  std::uint8_t byte() { return bytes(1).front(); }

  std::uint32_t big_endian(int size) {
    std::uint32_t value = 0;
    for (const char next : bytes(size)) value = value << 8 | static_cast<std::uint8_t>(next);
    return value;
  }

  std::uint32_t variable_length() {
    std::uint32_t value = 0;
    for (int size = 0; size < 4; ++size) {
      const std::uint8_t next = byte();
      value = value << 7 | (next & 0x7f);
      if (next < 0x80) return value;
    }
    fail("a variable-length number runs past four bytes");
  }

 private:
  void need(std::size_t count) const {
    if (count > rest_.size()) cut_short(count);
  }

  [[noreturn]] void cut_short(std::size_t count) const {
    fail(fmt::format("the {} is cut short: it has {} of the next {} bytes", name_, rest_.size(),
                     count));
  }

  std::string_view rest_;
  const char* file_begin_;
  const char* name_ = "file";
};

}  // namespace lullaby::midi
