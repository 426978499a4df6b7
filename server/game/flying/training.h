// What birds gain by flying free.
#pragma once

#include "game/core/change.h"

// Of each roll, with the birds that are now outside.
double training_chance(const struct loft *loft);
void training_tick(struct change *change, int tick);
