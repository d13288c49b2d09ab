#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lullaby::client::ctl {

// One JSON object on one line of standard output, with its numbers as people write them.
class JsonLine {
 public:
  JsonLine& text(std::string_view key, std::string_view value);
  JsonLine& whole(std::string_view key, std::int64_t value);
  JsonLine& number(std::string_view key, double value);  // To three places.
  void print() const;

 private:
  JsonLine& add(std::string_view key, std::string_view json);

  std::string members_;
};

void flush_output();  // Throws if what was printed could not be written.

}  // namespace lullaby::client::ctl
