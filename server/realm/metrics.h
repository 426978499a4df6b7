// What the daemon counts about itself, and the same in Prometheus's text format.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { COUNTS_MAX = 96, HISTOGRAM_BOUNDS = 12 };

// By a label, which must be a constant string.
struct counts {
    size_t length;
    struct {
        const char *label;
        int64_t count;
    } rows[COUNTS_MAX];
};

struct histogram {
    int64_t buckets[HISTOGRAM_BOUNDS + 1];
    int64_t sum_us;
};

struct metrics {
    struct counts commands, refusals;
    struct histogram commits, loop_lag;

    int64_t players_online, connections, lofts_set_aside;
    int64_t database_bytes, wal_bytes;
    int64_t last_backup_at, backup_failures;
};

void counts_add(struct counts *counts, const char *label);
void histogram_add(struct histogram *histogram, int64_t microseconds);
// The caller frees it.
char *metrics_text(const struct metrics *metrics);
