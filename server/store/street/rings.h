// The frozen copies of birds drawn in mixes. Those that were caught stay, as the rings on a wall.
#pragma once

#include "game/street/drawn_bird.h"
#include "store/store.h"

enum { DRAWN_AT_LOFT_MAX = 3 }; // one waits, one is at the Trap, and one is caught

// It replaces any that waits.
void rings_add_waiting(struct store *store, int64_t player_id, const struct drawn_bird *drawn);
// Saves the stage that it has reached. A catch lets go of the one before.
void rings_save_stage(struct store *store, int64_t player_id, const struct drawn_bird *drawn);

// False unless this player drew it. It obeys bans, and its names last until scratch_reset.
bool rings_find(struct store *store, int64_t player_id, int64_t id, struct drawn_bird *drawn);
// These two return how many ids they found, the latest first.
size_t rings_at_loft(struct store *store, int64_t player_id, int64_t ids[DRAWN_AT_LOFT_MAX]);
size_t rings_on_wall(struct store *store, int64_t player_id, int64_t before, int64_t *ids,
                     size_t capacity);
