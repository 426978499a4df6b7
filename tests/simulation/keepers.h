// The players: bots that act out their habits over connections that break.
#pragma once

#include "simulation/world.h"

void keepers_create(struct world *world);
// Whoever is due comes, plays or goes.
void keepers_act(struct world *world);
// They learn of the lofts that were founded and the connections that the realm ended.
void keepers_follow_commit(struct world *world);
// The realm has closed.
void keepers_cut_off(struct world *world);
// Adds what the bots have counted to the counters.
void keepers_count(struct world *world);
