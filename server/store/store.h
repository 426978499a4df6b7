// The realm's database file. Writes gather in one open transaction until store_commit. The first
// error of any kind sticks and fails that commit, so callers need not check each call.
#pragma once

#include "game/refusal.h"

#include <stdint.h>

struct store;

struct realm_row {
    char tag[17];
    int64_t clock_ms;
    int64_t wall_ms;
    int64_t last_bird_id;
};

// Creates the file if it is missing. One that is foreign, newer, damaged or in use is left as it
// is.
struct store *store_open(const char *path, struct realm_row *realm, struct refusal *refusal);
// Drops whatever is not committed.
void store_close(struct store *store);

// True if there is something to commit, or an error to report.
bool store_needs_commit(const struct store *store);
// Saves the realm's row with the rest, and returns once all of it is on disk.
bool store_commit(struct store *store, const struct realm_row *realm);
const char *store_error(const struct store *store);
