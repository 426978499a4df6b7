// The days on which each player came, and the realm's totals over time. The totals are small
// tables that name nobody, so they are quick to read however large the realm is. Hours and days
// count from the start of 1970, in UTC.
#pragma once

#include "store/store.h"

enum {
    HOUR_SECONDS = 60 * 60,
    DAY_HOURS = 24,
    DAY_SECONDS = DAY_HOURS * HOUR_SECONDS,
    RETENTION_DAYS = 30, // after joining, on which a visit is counted
};

struct totals {
    int64_t most_online;
    int64_t visits; // a player's first of the day
    int64_t coins_made, coins_sunk;
};

// Of the accounts that are so many whole days old or more, those that came on that day.
struct retention {
    int64_t accounts, came;
};

void totals_add(struct totals *totals, struct totals more);

void statistics_count_account(struct store *store, int64_t unix_time);
// Writes only at the player's first visit of the day.
void statistics_count_visit(struct store *store, int64_t player_id, int64_t unix_time);
void statistics_add_to_hour(struct store *store, int64_t hour, struct totals totals);

// Fills in those of `count` periods, of `hours_each`, that have any totals.
void statistics_read_totals(struct store *store, int64_t first_hour, int hours_each, int count,
                            struct totals *periods);
// The same for the accounts that were made on each day.
void statistics_read_accounts(struct store *store, int64_t first_day, int count, int64_t *accounts);
// For accounts made since `first_day`. The first is for the day after joining.
void statistics_read_retention(struct store *store, int64_t first_day, int64_t today,
                               struct retention days[RETENTION_DAYS]);
