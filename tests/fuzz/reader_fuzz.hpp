#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"
#include "shared/tune/arrange.hpp"

namespace lullaby::test {

// Whatever the bytes, a reader refuses them in one clean line or gives a tune that can be arranged.
int fuzz_reader(const std::uint8_t* data, std::size_t size, auto read) {
  Reading reading;
  try {
    reading = read(std::string_view{reinterpret_cast<const char*>(data), size});
  } catch (const InputError& error) {
    if (plain_line(error.what(), 500) != error.what()) std::abort();
    return 0;
  }
  for (const std::string& remark : reading.remarks) {
    if (plain_line(remark, 300) != remark) std::abort();
  }
  check_playable(arrange(std::move(reading)).tune);
  return 0;
}

}  // namespace lullaby::test
