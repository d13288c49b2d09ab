#include "client/sound/clip_bank.hpp"

#include <algorithm>

namespace lullaby {
namespace {

std::pair<Voice, int> sound_of(const Cue& cue) {
  if (cue.voice != Voice::note && cue.voice != Voice::chime) return {cue.voice, 0};
  return {Voice::note, std::clamp(cue.pitch, 0, 127)};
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

}  // namespace lullaby
