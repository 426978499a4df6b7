#include "daemon/backup_retention.h"

#include "base/array.h"

enum { HOUR_S = 60 * 60, DAY_S = 24 * HOUR_S, WEEK_S = 7 * DAY_S };
enum { EPOCH_AFTER_MONDAY_S = 3 * DAY_S }; // 1970 began on a Thursday

struct retention retention_tiers(int64_t percent, int64_t disk_bytes, int64_t available_bytes)
{
    int64_t share = disk_bytes / 100 * percent, half = available_bytes / 2;
    return (struct retention){
        .latest = 12, .hours = 24, .days = 7, .weeks = 8, .bytes_max = share < half ? share : half};
}

struct retention retention_latest(int64_t count)
{
    return (struct retention){.latest = count, .bytes_max = INT64_MAX};
}

struct tier {
    int64_t period_s, periods;
    size_t next; // the last backup of the period that it has come to
};

static int64_t period_of(const struct tier *tier, const struct stored_backup *backup)
{
    return (backup->made_at + EPOCH_AFTER_MONDAY_S) / tier->period_s;
}

// NULL once the tier has had all its periods, or there is no earlier one.
static struct stored_backup *take_period(struct tier *tier, struct stored_backup *backups,
                                         size_t count)
{
    if (tier->periods == 0 || tier->next == count)
        return NULL;
    struct stored_backup *last = &backups[tier->next];
    while (tier->next < count && period_of(tier, &backups[tier->next]) == period_of(tier, last))
        tier->next++;
    tier->periods--;
    return last;
}

// The tiers take turns, the longest first. So too little room shortens each of them, and does not
// cost all the old backups for the sake of the last few hours.
void retention_choose(struct retention retention, struct stored_backup *backups, size_t count)
{
    int64_t room = retention.bytes_max;
    for (size_t i = 0; i < count; i++) {
        backups[i].kept |= i == 0;
        room -= backups[i].kept ? backups[i].bytes : 0;
    }

    struct tier tiers[] = {{WEEK_S, retention.weeks, 0},
                           {DAY_S, retention.days, 0},
                           {HOUR_S, retention.hours, 0},
                           {1, retention.latest, 0}};
    for (bool any_left = true; any_left;) {
        any_left = false;
        for (size_t i = 0; i < ARRAY_LENGTH(tiers); i++) {
            struct stored_backup *wanted = take_period(&tiers[i], backups, count);
            any_left |= wanted != NULL;
            if (wanted && !wanted->kept && wanted->bytes <= room) {
                wanted->kept = true;
                room -= wanted->bytes;
            }
        }
    }
}
