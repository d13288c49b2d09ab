#include "client/core/sound/clip_bank.hpp"

#include <algorithm>

namespace lullaby::client {
namespace {

std::pair<Timbre, int> sound_of(const Cue& cue) {
  if (cue.timbre != Timbre::note && cue.timbre != Timbre::chime) return {cue.timbre, 0};
  return {Timbre::note, std::clamp(cue.pitch, 0, 127)};
}

}  // namespace

ReadyCue ClipBank::prepare(const Cue& cue) {
  const std::pair key = sound_of(cue);
  if (const auto known = clips_.find(key); known != clips_.end()) return {cue, known->second};
  const auto idle = [](const auto& entry) { return entry.second.use_count() == 1; };
  if (std::cmp_greater_equal(std::ranges::count_if(clips_, idle), max_idle_clips)) {
    std::erase_if(clips_, idle);
  }
  return {cue, clips_[key] = std::make_shared<const Clip>(key.first, key.second)};
}

}  // namespace lullaby::client
