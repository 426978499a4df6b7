// Chooses which scheduled backups to keep. It touches no file and reads no clock.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct stored_backup {
    int64_t made_at; // Unix time
    int64_t bytes;
    bool kept;
};

struct retention {
    // The latest few, and the last one of each of the latest hours, days and weeks that have any.
    // Those are UTC's, and a week starts on Monday.
    int64_t latest, hours, days, weeks;
    int64_t bytes_max;
};

// The usual tiers, within `percent` of a disk, and taking no more of it than they leave free.
// `available_bytes` is what the disk would have free without any backups.
struct retention retention_tiers(int64_t percent, int64_t disk_bytes, int64_t available_bytes);
// So many of the latest, whatever their size.
struct retention retention_latest(int64_t count);

// Sets `kept` in a list that starts with the newest. That one is always kept, as is any that was
// marked beforehand.
void retention_choose(struct retention retention, struct stored_backup *backups, size_t count);
