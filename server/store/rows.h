// Reads and writes any record's rows, by SQL made from its description. For store/ alone.
#pragma once

#include "game/birds/bird.h"
#include "game/core/record.h"
#include "store/sql.h"

void rows_save(struct store *store, int64_t player_id, const struct difference *difference);

// `condition` is constant SQL that follows WHERE, with one parameter. The caller first has the
// loft written back.
sqlite3_stmt *rows_select(struct store *store, const struct record *record, const char *condition,
                          int64_t value);
// Fills in a struct from the current row of such a query, and returns whose it is. The caller owns
// any names in it. A value that does not suit its field fails the read.
int64_t rows_read(struct store *store, const struct record *record, sqlite3_stmt *query, void *row);
int64_t rows_read_bird(struct store *store, sqlite3_stmt *query, struct bird *bird);

// A table that has only some of a bird's columns. Keep it static, since it holds their record.
struct bird_columns {
    const char *table;
    const char *names; // with a comma and a space between
    struct record record;
    struct field fields[RECORD_FIELDS_MAX];
};

const struct record *rows_record_of(struct bird_columns *columns);
