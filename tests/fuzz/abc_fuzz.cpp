#include <string_view>

#include "shared/notation/abc/abc.hpp"
#include "tests/fuzz/reader_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return lullaby::test::fuzz_reader(data, size, [](std::string_view text) {
    // A first line such as "?night" picks a tune.
    const std::string_view first_line = text.substr(0, text.find('\n'));
    return lullaby::read_abc(text, first_line.starts_with('?') ? first_line.substr(1) : "");
  });
}
