#include <string_view>

#include "shared/notation/read.hpp"
#include "tests/fuzz/reader_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // By way of telling the formats apart, which most text passes through on its way to this reader.
  return lullaby::test::fuzz_reader(
      data, size, [](std::string_view text) { return lullaby::read_any_format(text, ""); });
}
