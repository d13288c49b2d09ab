#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "shared/garden/aim.hpp"
#include "shared/meadow/meadow.hpp"
#include "shared/tune/tune.hpp"

namespace lullaby {

// A player's place in the room, from 1 to max_players. It also picks their colour.
using Seat = int;
inline constexpr Seat nobody = 0;
inline constexpr Seat max_players = 32;

// Sends a flower towards a height, clamped to its stem. A held key asks for the floor or the sky.
struct MoveFlower {
  int flower = 0;
  double height = 0;
};

// Ends a held key: the flower coasts to a stop, unless someone else has taken it since.
struct ReleaseFlower {
  int flower = 0;
};

// Rolls the cannon towards x. The arrow keys ask for 0 or field_width.
struct DriveCannon {
  double x = 0;
};

struct StopCannon {};
struct Fire {};
struct StopMusic {};
struct ThrowConfetti {};

struct Shoot {
  Aim aim;
};

struct ChooseTune {
  std::shared_ptr<const Tune> tune;  // Must be playable.
  std::uint32_t edition = 0;         // Set only to hand a tune back to a server that has lost it.
};

struct Poke {
  GroundPoint touch;
};

struct Swing {
  Side side = Side::left;
};

// All that a player can ask of the room.
using Intent = std::variant<MoveFlower, ReleaseFlower, DriveCannon, StopCannon, Fire, StopMusic,
                            ThrowConfetti, Shoot, ChooseTune, Poke, Swing>;

}  // namespace lullaby
