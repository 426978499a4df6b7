// The last command that took effect for each of a player's pages.
#pragma once

#include "store/store.h"

enum { CLIENTS_KEPT = 64 }; // for each player; the longest unused are forgotten

// 0 if none has.
int64_t clients_last_id(struct store *store, int64_t player_id, const char *client);
void clients_set_last_id(struct store *store, int64_t player_id, const char *client,
                         int64_t last_id, int64_t now_ms);
