#pragma once

#include <filesystem>
#include <optional>

#include "client/net/joining.hpp"
#include "shared/room/intent.hpp"

namespace lullaby {

struct VisitOptions {
  Joining joining;
  std::optional<double> seconds;
};

// Each joins a room and prints events until it is done, time is up, or it is interrupted.
// Each throws InputError if it is refused or cannot go on.
void play(const VisitOptions& options, std::optional<Tune> tune);
void watch(VisitOptions options, const std::optional<std::filesystem::path>& record_to);
void shoot(const VisitOptions& options, Aim aim);

}  // namespace lullaby
