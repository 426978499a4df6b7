// Reads and writes any record's rows, by SQL made from its description. For store/ alone.
#pragma once

#include "game/record.h"
#include "store/sql.h"

void rows_save(struct store *store, int64_t player_id, const struct difference *difference);

// The player's rows. `more_sql` follows the WHERE clause, and is the same each time for a record.
sqlite3_stmt *rows_select(struct store *store, const struct record *record, int64_t player_id,
                          const char *more_sql);
// Fills in a struct from the current row of such a query. The caller owns any names in it.
void rows_read(struct store *store, const struct record *record, sqlite3_stmt *query, void *row);
