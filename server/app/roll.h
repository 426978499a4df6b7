// The roll of players: finding one by name, and whether a name can be had.
#pragma once

#include "store/players.h"

// In any letter case. A guest is found by the name that the realm gave it.
bool roll_find(struct store *store, const char *name, struct account *account);
// For the player with this id, or 0 for a new one.
bool roll_name_is_free(struct store *store, const char *name, int64_t player_id);
