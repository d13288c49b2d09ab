#include "tests/client/ui/tablet.hpp"

#include <fstream>
#include <sstream>

namespace lullaby::test {

std::string sample_recording() {
  std::ostringstream bytes;
  bytes << std::ifstream{LULLABY_SOURCE_DIR "/tests/samples/recording-1", std::ios::binary}.rdbuf();
  return bytes.str();
}

}  // namespace lullaby::test
