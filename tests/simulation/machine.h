// The life of the realm's process: it starts, commits, stops and dies as the daemon does. Each of
// these returns with a realm running, after as many starts as that took.
#pragma once

#include "simulation/world.h"

void machine_start(struct world *world);
// Ends a turn. If the commit fails the process exits, with nothing released.
void machine_commit(struct world *world);
// Ends a turn without its commit. machine_record_committed must have run.
void machine_crash(struct world *world);

// These are for between turns.

// Notes what is committed, for the check of the next start.
void machine_record_committed(struct world *world);
// For one of the next few turns.
void machine_arm_fault(struct world *world);
// As by SIGTERM.
void machine_restart(struct world *world);
void machine_cut_power(struct world *world);
