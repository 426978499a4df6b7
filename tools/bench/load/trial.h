// One server's turn: everyone joins, then renames birds as fast as it goes, then at a set pace.
#pragma once

#include "bench/load/adapters.h"
#include "bench/load/table.h"

// With as many players as the figures name.
void trial_run(struct server *server, const struct adapter *adapter, struct figures *figures);
