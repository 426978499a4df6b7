// A new realm on the virtual host, all of whose chance comes from one seed. One at a time.
#pragma once

#include "support/bots/chance.h"
#include "support/virtual/host.h"

enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS, HOUR_MS = 60 * MINUTE_MS };

struct venue {
    struct virtual_host host;
    struct chance chance;
    json_t *catalog;
    char path[64];
};

// The realm has been running for a part of a day, so that keepers meet its timetable anywhere.
void venue_open(struct venue *venue, uint64_t seed);
void venue_close(struct venue *venue);

// Commits, and delivers what the realm has said.
void venue_settle(struct venue *venue);
void venue_pass(struct venue *venue, int64_t ms);
// The realm's clock.
int64_t venue_now_ms(const struct venue *venue);

// A keeper with a name, to whom the market is open.
struct player venue_sign_up(struct venue *venue);
int64_t venue_ledger_mark(const struct venue *venue);
// The sum for each reason, as a new object. The ledger keeps them for a real day of play.
json_t *venue_ledger_since(struct venue *venue, int64_t mark);
