// Looking up any player or bird of the realm, with no loft loaded.
#pragma once

#include "game/loft/bird.h"
#include "store/players.h"

// In any letter case. A guest is found by the name that the realm gave it.
bool directory_find_player(struct store *store, const char *name, struct account *account);
// For the player with this id, or 0 for a new one.
bool directory_name_is_free(struct store *store, const char *name, int64_t player_id);

// Living or not. Returns its keeper's id, or 0 and a blank bird. Its name lasts until json_reset.
int64_t directory_find_bird(struct store *store, int64_t id, struct bird *bird);
