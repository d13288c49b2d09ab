#pragma once

#include <cmath>

#include "client/core/sound/queued_speaker.hpp"
#include "client/web/imports.hpp"

namespace lullaby::client::web {

[[nodiscard]] inline LocalTime page_time() {
  return LocalTime{std::chrono::round<Micros>(Seconds{page_now()})};
}

class WebAudio final : public BlockQueue {
 public:
  LocalTime now() override { return page_time(); }

  std::optional<Position> position() override {
    const double heard = page_sound_heard();
    if (std::isnan(heard)) return std::nullopt;
    return Position{Seconds{heard}, Seconds{page_sound_editable()}};
  }

  void put(std::int64_t block, std::span<const std::int16_t> interleaved) override {
    page_put_sound(static_cast<int>(block), interleaved.data(), block_samples);
  }

  void drop(std::int64_t first, std::int64_t end) override {
    page_drop_sound(static_cast<int>(first), static_cast<int>(end));
  }
};

}  // namespace lullaby::client::web
