// A loft's past: its events and its ledger, each kept to a bounded length.
#pragma once

#include "game/core/change.h"
#include "store/store.h"

void history_append(struct store *store, int64_t player_id, const struct change *change,
                    int64_t unix_time);
// For an account that is being deleted. Drops a bounded part of its past, and leaves the realm
// sound. False if so little is left that it can go with the account.
bool history_shorten(struct store *store, int64_t player_id);
// Reads one page of the journal, which leaves out day changes. True if more pages follow.
bool history_read(struct store *store, int64_t player_id, struct journal_query query,
                  journal_reader *reader, void *context);
