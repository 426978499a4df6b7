// Keepers' private notes on birds. A note is found only by its writer's id, and no bird carries it.
#pragma once

#include "store/store.h"

// NULL if there is none. It lasts until scratch_reset.
const char *bird_notes_find(struct store *store, int64_t player_id, int64_t bird);
// A text of NULL erases it.
void bird_notes_set(struct store *store, int64_t player_id, int64_t bird, const char *text);
