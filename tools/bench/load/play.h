// The soak's bots, one to each client of a pool, playing at a person's pace.
#pragma once

#include "bench/load/client_pool.h"

struct play_figures {
    double busy_percent, own_percent, memory_mib;
    double p50_ms, p99_ms, worst_ms, latest_day_ms;
    double replies_per_second, updates_per_second, broadcasts_per_second, days_per_second;
    size_t moves_made, moves_known;
    bool all_well; // or else the bots' findings have been printed
};

// The pool joins, and must leave before the loop turns again.
struct play_figures play_run(struct client_pool *pool, double seconds);

// The real game on loftd: an idle realm, bots that play everything at normal speed, and a restart.

// Prints each figure beside its target. False if the bots were told anything wrong.
bool game_run(struct server *server);
