// Loading a loft, and saving a change to it.
#pragma once

#include "game/core/change.h"
#include "game/core/differences.h"
#include "store/store.h"

// False if it could not be read, or is not as the rules leave a loft; the store has the cause.
// Either way the caller frees the loft.
bool lofts_load(struct store *store, int64_t player_id, struct loft *loft);
void lofts_save(struct store *store, int64_t player_id, const struct change *change,
                const struct differences *differences, int64_t unix_time);
// For rows that are only altered, by no change of their own.
void lofts_save_rows(struct store *store, int64_t player_id, const struct differences *differences);
// True of the tables whose writes can be deferred.
bool lofts_have_table(const char *table);
// Without loading the loft.
int32_t lofts_day(struct store *store, int64_t player_id);
// NULL if it has no name. It lasts until scratch_reset.
const char *lofts_strain(struct store *store, int64_t player_id);
// The id of the paint that it has on, or NULL. In a busy realm it may be a minute out of date.
const char *lofts_paint(struct store *store, int64_t player_id);
