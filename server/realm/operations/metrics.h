// What the daemon counts about itself, and the same in Prometheus's text format.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { COUNTS_MAX = 160, HISTOGRAM_BOUNDS = 12 };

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
    struct counts commands, refusals, reports;
    struct histogram commits, loop_lag;

    int64_t players_online, connections, lofts_set_aside, lofts_pending;
    int64_t reports_open;
    int64_t database_bytes, wal_bytes;
    int64_t disk_bytes, disk_free_bytes; // of the database's file system

    // Scheduled backups. A time is 0 if there is none, and "failing" tells of the latest try.
    int64_t backup_interval_s, backups_kept, backup_bytes;
    int64_t last_backup_at, oldest_backup_at, backup_failures;
    int64_t last_backup_command_at, backup_command_failures; // the time is of its last success
    bool backup_is_failing, has_backup_command, backup_command_is_failing;
};

void counts_add(struct counts *counts, const char *label);
void histogram_add(struct histogram *histogram, int64_t microseconds);
// The least bound that 99 in 100 are within, or the highest bound if none is.
int64_t histogram_p99_us(const struct histogram *histogram);
// The caller frees it.
char *metrics_text(const struct metrics *metrics);
