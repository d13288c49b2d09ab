#pragma once

#include "shared/room/command.hpp"

namespace lullaby::client {

// A command that has been sent, and that no snapshot reflects yet.
struct Pending {
  Command command;
  RoomTime issued;
};

}  // namespace lullaby::client
