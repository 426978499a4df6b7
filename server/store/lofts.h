// Loading a loft, and saving a change to it.
#pragma once

#include "game/loft/change.h"
#include "game/loft/records.h"
#include "store/store.h"

// False if it could not be read. Either way the caller frees the loft.
bool lofts_load(struct store *store, int64_t player_id, struct loft *loft);
void lofts_save(struct store *store, int64_t player_id, const struct change *change,
                const struct differences *differences, int64_t unix_time);
