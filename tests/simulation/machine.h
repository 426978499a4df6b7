// The life of the realm's process: it starts, commits, stops and dies as the daemon does. Each of
// these returns with a realm running, after as many starts as that took.
#pragma once

#include "simulation/world.h"

void machine_start(struct world *world);
// Ends a turn. If the commit fails the process exits, with nothing released.
void machine_commit(struct world *world);
// Ends a turn without its commit. The trouble must have been foreseen.
void machine_crash(struct world *world);

// These are for between turns.

// Notes what is committed, for the check of the next start.
void machine_foresee_trouble(struct world *world);
// For one of the next few turns.
void machine_set_ambush(struct world *world);
// As by SIGTERM.
void machine_restart(struct world *world);
void machine_pull_the_plug(struct world *world);
