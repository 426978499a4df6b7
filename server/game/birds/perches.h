// Room in the loft. A perch is held for each egg, for each lost bird that may yet walk in, and for
// a stray that is being caught, so that a full loft never has to turn one away.
#pragma once

#include "game/core/loft.h"

// Not counting a stray's.
int perches_taken(const struct loft *loft);
bool perches_are_free(const struct loft *loft, int wanted, struct refusal *refusal);
