#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/ui/widgets/draw_context.hpp"
#include "shared/confetti/confetti.hpp"

namespace lullaby::client::ui {

class ConfettiView {
 public:
  void draw(const DrawContext& ctx);  // In one draw call.

 private:
  std::map<std::uint32_t, std::vector<ConfettiPiece>> bursts_;  // The live ones, by seed.
};

}  // namespace lullaby::client::ui
