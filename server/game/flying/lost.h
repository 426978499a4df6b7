// Birds that did not come home from a toss. For a few days one may walk in by itself. Later it can
// only follow the flock down, as a familiar stray.
#pragma once

#include "game/core/change.h"

enum { WALK_IN_DAYS = 5, FAMILIAR_AFTER_DAYS = 10, RINGED_AFTER_DAYS = 30 };

// How well it finds its way, from 0 to 100.
double lost_homing(const struct bird *bird);
// On some night to come.
bool lost_may_walk_in(const struct loft *loft, const struct bird *bird);

// Some walk in. Those too old, and any more than the loft can remember, are given up.
void lost_overnight(struct change *change);
// Another keeper has found it. It comes in now if a perch is free, or else as soon as one is.
void lost_send_home(struct change *change, struct bird *bird);
// For a day on which a stray arrives: the lost bird that it turns out to be, or NULL.
struct bird *lost_roll_familiar(struct loft *loft);
