// The passing of time, with its stalls and jumps, and the checks that the realm pays for no more of
// it than there was.
#pragma once

#include "simulation/world.h"

// The time of one turn, in which timers fire.
void timekeeping_run(struct world *world);
// The time between a stop and the next start.
void timekeeping_stay_down(struct world *world);

void timekeeping_check_start(struct world *world);
// After a commit that wrote something.
void timekeeping_check_commit(struct world *world);
void timekeeping_count_days(struct world *world);
