#pragma once

#include <map>
#include <memory>
#include <utility>

#include "client/core/sound/clip.hpp"

namespace lullaby::client {

// Makes each clip once. That is slow, so it is for the mixer's caller and not for an audio
// callback. The bank is always the last to let go of a clip, so the mixer never frees one.
class ClipBank {
 public:
  static constexpr std::size_t max_idle_clips = 32;

  [[nodiscard]] ReadyCue prepare(const Cue& cue);

 private:
  std::map<std::pair<Timbre, int>, std::shared_ptr<const Clip>> clips_;
};

}  // namespace lullaby::client
