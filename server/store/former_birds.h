// The birds of deleted accounts that other keepers' pedigrees still show.
#pragma once

#include "game/birds/bird.h"
#include "game/orders/townsfolk.h"
#include "store/store.h"

// Before a player's birds with ids above `after_id` are deleted, keeps those that are a chick or a
// forebear of another keeper's bird, and their forebears. A chick's id is above its parents', so
// birds that go in parts must go from the highest ids down.
void former_birds_keep(struct store *store, int64_t player_id, int64_t after_id);
// Reads what a pedigree shows of the bird. The caller gives its name to names_release.
bool former_birds_find(struct store *store, int64_t id, struct bird *bird);

// A computer's bird joins them when a keeper first breeds from it, with the id of that copy.
void former_birds_add_computers(struct store *store, int64_t drawn_id);
// The id that the copy's bird has among them, or 0.
int64_t former_birds_find_computers(struct store *store, int64_t drawn_id);
// NULL unless the bird is the computer's.
const struct townsperson *former_birds_townsperson(struct store *store, int64_t id);
