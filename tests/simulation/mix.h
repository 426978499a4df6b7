// What a seed chooses before it plays: its size, its pace, and which troubles it has how often.
// Each seed leaves some troubles out, since one that always comes can hide what another would show.
#pragma once

#include "simulation/disk.h"

#include <stdio.h>

enum { KEEPERS_MAX = 8 };

struct mix {
    size_t keepers;
    int time_scale;
    int commands_per_second;
    int64_t turn_ms;  // the most game time between two commits
    int64_t patience; // stretches the habits' stays
    int64_t effort;   // messages and turns, after which the seed ends

    int checkpoint_pages;
    int cache_pages; // with few, a transaction reads and writes the disk before its commit
    enum failed_sync failed_sync;
    bool has_fault[FAULT_COUNT];

    // Chances in each turn.
    double stall, wall_jump, restart, crash, ambush, announcement, retake;
    double broken_line;    // for each sending
    double troubled_start; // for each attempt to start
    double power_cut;      // each time that the realm is down
};

struct mix mix_choose(struct chance *chance);
void mix_print(const struct mix *mix, FILE *out);
