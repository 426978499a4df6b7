// The listings of every bird on offer, in memory for searching. They are read from the store at the
// start, and then follow each change that is saved.
#pragma once

#include "game/core/differences.h"
#include "game/market/search.h"
#include "store/store.h"

struct stalls {
    struct listing *listings; // by rising id
    size_t count, capacity;
};

void stalls_load(struct stalls *stalls, struct store *store);
void stalls_follow(struct stalls *stalls, const struct differences *differences);
// Before the loft is deleted.
void stalls_forget(struct stalls *stalls, const struct loft *loft);
void stalls_free(struct stalls *stalls);
