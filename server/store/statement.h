// A loft's ledger, read as a statement of some days.
#pragma once

#include "store/store.h"

// All that was paid or earned for one reason on one day.
struct statement_line {
    int32_t day;
    const char *reason; // lasts only for the call that it is given to
    int64_t amount;     // below 0 if the keeper paid
};

struct statement {
    int64_t opening, closing; // the purse before the first day, and after the last
    bool has_earlier;         // the ledger has lines from before the first day
};

typedef void statement_reader(void *context, const struct statement_line *line);

// Gives the lines to `reader`, oldest first. `coins` is the purse now: the balances are worked back
// from it, so that a recent statement reads only recent rows.
struct statement statement_read(struct store *store, int64_t player_id, int64_t coins,
                                int32_t first_day, int32_t last_day, statement_reader *reader,
                                void *context);
