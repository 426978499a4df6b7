// The computer's lofts, which fill the field.
#pragma once

#include "game/world/heat.h"

// Makes up the rival in a slot of the heat, and returns its merit and luck together.
double rivals_roll(const struct dice_key *realm_key, const struct heat *heat, int slot,
                   struct runner *rival);
