// What a run has measured of each server, and the table that shows it beside the targets.
#pragma once

#include "bench/load/settings.h"

enum subject {
    LOFTD,
    BASELINE,
    ECHO_SERVER,
    BUN,
    NODE_WS,
    COLYSEUS,
    COLYSEUS_SHIPPED,
    SUBJECT_COUNT,
};

// NAN where nothing was measured. "Own" is the generator's CPU.
struct figures {
    double players;

    double join_us, join_own_us, joins_per_second, join_written_bytes, snapshot_bytes, player_kib;
    double command_us, command_own_us, commands_per_second, busy_percent, command_written_bytes;
    double paced_us, paced_written_bytes, p50_ms, p99_ms, p999_ms, worst_ms, sent_late_p99_ms;

    double idle_percent;
    struct {
        double busy_percent, own_percent, written_mb_per_second, memory_mib, lag_s;
        double p50_ms, p99_ms, worst_ms, latest_day_ms;
        double replies_per_second, updates_per_second, broadcasts_per_second, days_per_second;
        double moves_made, moves_known;
    } play;
    struct {
        double all_back_s, listening_s, cpu_s, written_mb;
    } restart;

    struct hour_figures {
        double written_mb, updates;
    } watching, resting;
};

void table_clear(struct figures figures[SUBJECT_COUNT]);
// Only the rows and columns that have a figure.
void table_print(const struct settings *settings, const struct figures figures[SUBJECT_COUNT]);
