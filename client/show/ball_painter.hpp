#pragma once

#include "client/show/firing.hpp"
#include "client/show/motion.hpp"
#include "client/show/picture.hpp"

namespace lullaby {

// Adds every ball and its trail, all from the shared ballistics, and notes when the cannon last
// fired and each flower was last struck.
void paint_balls(const Viewpoint& view, const Motion& motion, const Firing& firing,
                 Picture& picture);

}  // namespace lullaby
