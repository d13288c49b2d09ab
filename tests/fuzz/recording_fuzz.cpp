// A recording is a file from anywhere, and runs through all the code that a snapshot does.
#include "client/core/source/replay.hpp"
#include "proto/files.pb.h"
#include "shared/base/input_error.hpp"
#include "tests/support/names.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lullaby;
  using namespace lullaby::test;
  static const google::protobuf::LogSilencer quiet;
  std::optional<Replay> replay;
  try {
    replay.emplace(Recording{std::string{reinterpret_cast<const char*>(data), size}});
  } catch (const InputError&) {
    return 0;
  }
  for (LocalTime now; now < LocalTime{8s}; now += 400ms) replay->advance(now);
  replay->seek(replay->length() / 2);
  replay->advance(LocalTime{9s});
  return 0;
}
