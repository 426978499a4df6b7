// What roofs and the sides of mixes have in common, as columns. For store/street/ alone.
#pragma once

#include "game/street/street.h"
#include "store/sql.h"

// For a table that is left-joined with `players`.
#define KEEPER_COLUMNS "roof, player_id, players.name, banned_for NOT NULL"
enum { KEEPER_COLUMN_COUNT = 4 };

// From a row that starts with those. A name lasts until scratch_reset.
struct street_keeper columns_read_keeper(struct store *store, sqlite3_stmt *row,
                                         const struct dice_key *realm_key, int64_t street_id);

// Words with spaces between, which last until scratch_reset.
struct sql_value columns_calls(struct calls calls);
struct calls columns_read_calls(struct store *store, sqlite3_stmt *row, int column);
