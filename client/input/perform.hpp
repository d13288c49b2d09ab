#pragma once

#include "client/input/console.hpp"
#include "client/input/order.hpp"

namespace lullaby {

// Carries out a key's or a button's order, or says why not.
void perform(Console& console, Order order);

}  // namespace lullaby
