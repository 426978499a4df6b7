// The writes that lofts' tables have not had yet, in memory. For the files of store/ alone.
#pragma once

#include "store/deferred/packing.h"

#include <uthash.h>

struct store;

// Write-back visits the slots in turn.
enum { PENDING_SLOTS = 1000 };

// The owner of the writes to the realm's own row.
enum { PENDING_REALM = 0 };

// In place of a statement's number: the loft's earlier entries have been written back.
enum { PENDING_WRITTEN_BACK = 0 };

// One deferred write, as the table pending_writes and memory both hold it.
struct log_entry {
    int64_t player_id;
    uint64_t statement; // an id of the table pending_statements
    size_t key_size;    // the last bytes of the values, which name the row that it overwrites; or 0
    struct cursor values;
};

void log_entry_pack(struct buffer *buffer, const struct log_entry *entry);
// False at the end, or if the cursor has failed.
bool log_entry_unpack(struct cursor *cursor, struct log_entry *entry);

// A bird whose row has yet to be inserted.
struct pending_bird {
    int64_t id, player_id;
    struct pending_bird *next; // of its loft
    UT_hash_handle hh;
};

struct pending_loft {
    int64_t player_id;
    struct buffer entries;
    struct pending_bird *birds;
    struct pending_loft *prev, *next; // in its slot
    UT_hash_handle hh;
};

struct pending {
    struct pending_loft *lofts; // by player id
    struct pending_bird *birds; // by id
    struct pending_loft *slots[PENDING_SLOTS];
    sqlite3_stmt **statements; // by number
    size_t statement_count;
};

struct pending_loft *pending_find(const struct pending *pending, int64_t player_id);
// The entry takes the place of any with the same statement and key.
struct pending_loft *pending_add(struct pending *pending, const struct log_entry *entry);
// After the entry that inserts it. Nothing is noted if that was not deferred.
void pending_note_bird(struct pending *pending, int64_t player_id, int64_t bird_id);
// The player, or 0 if the bird's row is not pending.
int64_t pending_find_keeper(const struct pending *pending, int64_t bird_id);
void pending_drop(struct pending *pending, struct pending_loft *loft);
void pending_set_statement(struct pending *pending, size_t number, sqlite3_stmt *statement);
// Makes the loft's writes, in the store's open transaction.
void pending_apply(struct store *store, const struct pending *pending,
                   const struct pending_loft *loft);
void pending_free(struct pending *pending);
