#include "shared/notation/typed/typed.hpp"
#include "tests/fuzz/reader_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return lullaby::test::fuzz_reader(data, size, lullaby::read_typed);
}
