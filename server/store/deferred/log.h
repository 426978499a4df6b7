// The log of deferred writes: adding to it, and playing it into the tables after a crash. For the
// files of store/ alone.
#pragma once

#include "store/deferred/pending.h"

struct numbered_statement {
    sqlite3_stmt *statement;
    uint64_t number;
    UT_hash_handle hh;
};

struct write_back {
    bool deferring;
    struct pending pending;
    struct numbered_statement *numbers; // by statement
    struct buffer unlogged;             // the entries of the open transaction
    int64_t last_log_id;
    bool has_log; // pending_writes has rows

    size_t slot; // the latest to be written back
    int64_t slot_due_ms;
    int64_t log_id_at_last_visit[PENDING_SLOTS];
};

// A write to a loft's tables. If `key_count` is above 0, so many of the last values name one row,
// and the statement must set columns of that row without regard to what they held.
void write_back_defer(struct store *store, int64_t player_id, sqlite3_stmt *statement,
                      const struct sql_value *values, size_t key_count);
// After the last write of a loft's change, since the tables must never hold half of one.
void write_back_end_change(struct store *store, int64_t player_id);
// Just before a commit.
void write_back_append_log(struct store *store, int64_t unix_time);
void write_back_free(struct write_back *write_back);

// recovery.c

bool recovery_is_needed(struct store *store);
// Plays the log into the tables, in a transaction of its own. It needs no knowledge of the file's
// format, and so comes before any migration. The writes of a loft that cannot take them are kept
// in unwritten_lofts, and tried again the next time.
void recovery_run(struct store *store);
// Fails the read of a loft that is there.
void recovery_reject_if_unwritten(struct store *store, int64_t player_id);
