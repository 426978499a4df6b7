// What a seed chooses before it plays: its size, its pace, and which faults it has how often.
// Each seed leaves some faults out, since one that always comes can hide what another would show.
#pragma once

#include "simulation/disk.h"

#include <stdio.h>

enum { KEEPERS_MAX = 8 };

struct scenario {
    size_t keepers;
    int time_scale;
    int commands_per_second;
    int64_t turn_ms;     // the most game time between two commits
    int64_t stay_factor; // stretches the habits' stays
    int64_t effort;      // messages and turns, after which the seed ends

    int defer_writes_from; // so many keepers online, or 0
    int checkpoint_pages;
    int cache_pages; // with few, a transaction reads and writes the disk before its commit
    enum failed_sync failed_sync;
    bool has_fault[FAULT_COUNT];

    // Chances in each turn.
    double stall, wall_jump, restart, crash, armed_fault, announcement, reroll;
    double broken_connection; // for each sending
    double faulty_start;      // for each attempt to start
    double power_cut;         // each time that the realm is down
};

struct scenario scenario_choose(struct rng *rng);
void scenario_print(const struct scenario *scenario, FILE *out);
