// What loftd writes in an hour for a lone player, who watches a pet or does nothing.
#pragma once

#include "bench/load/server.h"
#include "bench/load/table.h"

enum { HOUR_SERVERS_MAX = 4 };

// Each player has a daemon, of loftd and of any baseline. They run at once, on fast clocks.
void hour_run(const struct settings *settings, struct server servers[HOUR_SERVERS_MAX],
              struct figures figures[SUBJECT_COUNT]);
