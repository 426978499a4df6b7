// What a heat's runners and a Derby's have in common, as columns of a query.
#pragma once

#include "game/contests/heat.h"
#include "store/sql.h"

// For a table that is called `runner`, and left-joined with `players`. Its columns for the merit
// and the score must follow.
#define RUNNER_ROW                                                                                 \
    "runner.player_id, coalesce(players.name, rival, '" FORMER_KEEPER "'),"                        \
    " runner.player_id NOT NULL AND players.id IS NULL, banned_for NOT NULL, runner.name, bird,"   \
    " breed, is_cross, sex, genes_from_sire, genes_from_dam, place"

enum { RUNNER_ROW_COLUMNS = 14 }; // with those two

// From a row that starts with those.
void runner_row_read(sqlite3_stmt *row, struct runner *runner);
