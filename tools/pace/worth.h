// All the coins that a keeper could have without waiting: those in hand, and those owed.
#pragma once

#include "pace/keeper.h"

// The purse; the dealer's price of each bird; fees that a withdrawal would refund; the hedgehog's
// basket; the most that the waiting stray could bring; every goal not yet paid; and the
// neighbour's spare bird, for a loft that the market could empty. The macaw's tricks are left out.
int64_t worth_of(const struct keeper *keeper);
