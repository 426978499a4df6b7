// Keeps the realm's register of first breeders: what is claimed is in memory, so that a hatching
// needs no query, and only a first is written.
#pragma once

#include "game/core/change.h"
#include "realm/realm.h"

void realm_load_register(struct realm *realm);
// Makes an entry for each first in a change that is being kept.
void realm_register_firsts(struct realm *realm, int64_t keeper_id, const struct change *change);
