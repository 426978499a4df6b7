// The realm's database file. Writes gather in one open transaction until store_commit. The first
// error of any kind sticks and fails that commit, so callers need not check each call. Only a
// failed read can be recovered from.
#pragma once

#include "game/core/dice.h"
#include "game/core/refusal.h"

#include <stdint.h>

struct store;

enum { STORE_ERROR_BYTES = 1024 };
enum { STORE_LARGE_WAL_BYTES = 256 * 1024 * 1024 }; // which shows that checkpoints are blocked

struct realm_row {
    char tag[17];
    struct dice_key dice_key; // secret: it decides the races and shows
    int64_t clock_ms;
    int64_t wall_ms;
    int64_t last_bird_id;
    int32_t run;
};

enum store_if_missing {
    STORE_CREATE, // unless a realm's log or backups lie there, which means that its file has gone
    STORE_CREATE_ANYWAY,
    STORE_REFUSE,
};

// The last folder of the path, if it is missing. What fails here fails again on opening the file.
void store_make_folder_of(const char *path);
// For the one process that may write. A file that is foreign, newer or damaged is left as it is, as
// is one in use, whose refusal has the code "in_use".
struct store *store_open(const char *path, enum store_if_missing if_missing,
                         struct realm_row *realm, struct refusal *refusal);
// Drops whatever is not committed.
void store_close(struct store *store);

// True if there is something to commit, or an error to report.
bool store_needs_commit(const struct store *store);
// Saves the realm's row with the rest, and returns once all of it is on disk.
bool store_commit(struct store *store, const struct realm_row *realm);
// Empty while all is well.
const char *store_error(const struct store *store);

// The database's real path, which lasts until the store is closed.
const char *store_path(const struct store *store);

// While writes are forbidden, as they are during a query, a write to any table fails an assertion.
// The one exception is quarantine_add, since any read can find that a loft is damaged.
void store_forbid_writes(struct store *store, bool forbidden);

// A moment in the store's work, to recover to.
struct store_mark {
    int64_t writes;
    bool had_failed;
};

struct store_mark store_mark(const struct store *store);
// True if a read has met a damaged page or a bad value since the mark, and nothing was written in
// between. The error then moves to `cause`, and the store works again.
bool store_recover(struct store *store, struct store_mark mark, char cause[STORE_ERROR_BYTES]);

// Of the database, or with the suffix "-wal" of its write-ahead log.
int64_t store_file_bytes(const struct store *store, const char *suffix);
