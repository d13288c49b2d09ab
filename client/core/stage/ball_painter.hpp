#pragma once

#include "client/core/stage/firing.hpp"
#include "client/core/stage/motion.hpp"
#include "client/core/stage/picture.hpp"

namespace lullaby::client {

// Adds every ball and its trail, all from the shared ballistics, and notes when the cannon last
// fired and each flower was last struck.
void paint_balls(const Viewpoint& view, const Motion& motion, const Firing& firing,
                 Picture& picture);

}  // namespace lullaby::client
