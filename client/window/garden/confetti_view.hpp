#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "client/window/paint/frame.hpp"
#include "shared/confetti/confetti.hpp"

namespace lullaby {

class ConfettiView {
 public:
  void draw(const Frame& frame);  // In one draw call.

 private:
  std::map<std::uint32_t, std::vector<ConfettiPiece>> bursts_;  // The live ones, by seed.
};

}  // namespace lullaby
