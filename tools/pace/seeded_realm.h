// A new realm on the virtual host, all of whose chance comes from one seed. One at a time.
#pragma once

#include "support/bots/rng.h"
#include "support/virtual/host.h"

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    HOUR_MS = 60 * MINUTE_MS,
    REAL_DAY_MS = 24 * HOUR_MS
};

struct seeded_realm {
    struct virtual_host host;
    struct rng rng;
    json_t *catalog;
    char path[64];
};

// The realm has been running for a part of a day, so that keepers meet its timetable anywhere.
void seeded_realm_open(struct seeded_realm *realm, uint64_t seed);
void seeded_realm_close(struct seeded_realm *realm);

// Commits, and delivers what the realm has said.
void seeded_realm_settle(struct seeded_realm *realm);
void seeded_realm_pass(struct seeded_realm *realm, int64_t ms);
// The realm's clock.
int64_t seeded_realm_now_ms(const struct seeded_realm *realm);

// A keeper with a name, to whom the market is open.
struct player seeded_realm_sign_up(struct seeded_realm *realm);
int64_t seeded_realm_ledger_mark(const struct seeded_realm *realm);
// The sum for each reason, as a new object. The ledger keeps them for a real day of play.
json_t *seeded_realm_ledger_since(struct seeded_realm *realm, int64_t mark);
