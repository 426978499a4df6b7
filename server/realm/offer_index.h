// The listings of every bird on offer, in memory for searching. They are read from the store at the
// start, and then follow each change that is saved.
#pragma once

#include "game/core/differences.h"
#include "game/market/search.h"
#include "store/store.h"

struct offer_index {
    struct listing *listings; // by rising id
    size_t count, capacity;
};

void offer_index_load(struct offer_index *offers, struct store *store);
void offer_index_update(struct offer_index *offers, const struct differences *differences);
// Before the loft is deleted.
// Undoes offer_index_forget.
void offer_index_recall(struct offer_index *offers, const struct loft *loft);
void offer_index_forget(struct offer_index *offers, const struct loft *loft);
void offer_index_free(struct offer_index *offers);
