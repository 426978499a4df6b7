// One server's turn: everyone joins, then renames birds as fast as it goes, then at a set pace.
#pragma once

#include "bench/load/adapters.h"

// Those of a phase that was left out are 0.
struct figures {
    double players;
    double join_us, join_own_us, joins_per_second, snapshot_bytes; // "own" is the generator's CPU
    double player_kib;
    double command_us, command_own_us, commands_per_second, busy_percent;
    double paced_us, p50_ms, p99_ms, p999_ms, worst_ms, sent_late_p99_ms;
};

struct figures trial_run(struct server *server, const struct adapter *adapter, int64_t players);

// The figures of the servers that ran, side by side, and loftd's against its targets.
enum subject { LOFTD, ECHO_SERVER, NODE_WS, COLYSEUS, COLYSEUS_SHIPPED, SUBJECT_COUNT };

// A server that did not run has only zeroes.
void table_print(const struct figures figures[SUBJECT_COUNT]);
