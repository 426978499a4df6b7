// The writes of the open transaction, kept so that they can be made again. SQLite refuses to commit
// a transaction in which any query has met a damaged page, though the writes themselves are sound.
#pragma once

#include "store/deferred/packing.h"

struct store;

struct redo_log {
    struct buffer entries;
    bool overflowed; // by a transaction far larger than a turn of the loop makes
};

void redo_append(struct redo_log *log, sqlite3_stmt *statement, struct cursor values);
// Rolls the store's transaction back, and makes its writes again in a new one.
void redo_transaction(struct store *store);
// Once the transaction has ended.
void redo_clear(struct redo_log *log);
