// The computer's lofts, which fill the field.
#pragma once

#include "game/contests/heat.h"

// Makes up the heat's rival of this number, from 0 to 11, as `rivals[count]`. It has no slot yet,
// and its name is not that of an earlier one. Returns its merit and luck together.
double rivals_roll(const struct dice_key *realm_key, const struct heat *heat, int number,
                   struct runner *rivals, size_t count);
