// The soak's bots, one to each client of a pool, playing at a person's pace.
#pragma once

#include "bench/load/client_pool.h"
#include "bench/load/table.h"

// The pool joins, and must leave before the loop turns again. False if the bots were told anything
// wrong, which has then been printed.
bool play_run(struct client_pool *pool, double seconds, struct figures *figures);

// The real game on loftd: an idle realm, bots that play everything at normal speed, and a restart.
bool game_run(struct server *server, struct figures *figures);
