// Keeps bad data from spreading. A loft that cannot be loaded is set aside, a request that cannot
// be read for fails alone, and everyone else plays on.
#pragma once

#include "game/core/loft.h"
#include "realm/realm.h"

// The refusal of a request that met damage has this code and message.
#define DAMAGED_CODE "damaged"
#define DAMAGED_MESSAGE "Some of the realm's data for that cannot be read. Please tell its admin."

// Loads the loft, which the caller then frees. Otherwise it sets the loft aside.
bool damage_load_loft(struct realm *realm, int64_t player_id, struct loft *loft);
// The same for a loft that is already set aside, whose cause it logs again.
bool damage_review_loft(struct realm *realm, int64_t player_id, struct loft *loft);
// True if a read has failed since the mark, and the realm can go on without it. The caller then
// drops what it was doing. `task` names that in the log.
bool damage_was_met(struct realm *realm, struct store_mark mark, const char *task);
// Fills the market with the offers that can be read, but for those of lofts that are set aside.
void damage_load_offers(struct realm *realm);
