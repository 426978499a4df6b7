// The last command that took effect for each of a player's pages.
#pragma once

#include "store/store.h"

// 0 if none has.
int64_t clients_last_id(struct store *store, int64_t player_id, const char *client);
void clients_set_last_id(struct store *store, int64_t player_id, const char *client,
                         int64_t last_id, int64_t wall_ms);
