// The list of lofts that are set aside, because they could not be loaded.
#pragma once

#include "store/store.h"

// False if it was on the list already, for the same cause, or there is no such player.
bool quarantine_add(struct store *store, int64_t player_id, const char *cause, int64_t unix_time);
void quarantine_remove(struct store *store, int64_t player_id);
// The first player on the list with a higher id, or 0.
int64_t quarantine_next(struct store *store, int64_t player_id);
int64_t quarantine_count(struct store *store);
