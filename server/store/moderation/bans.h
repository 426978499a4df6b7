// Bans of accounts.
#pragma once

#include "store/store.h"

// `until` is a Unix time, or 0 for no end. The player leaves the leaderboards.
void bans_set(struct store *store, int64_t player_id, const char *reason, int64_t until);
void bans_lift(struct store *store, int64_t player_id);
// Before an account is deleted, so that the names which its ban hides do not come back.
void bans_erase_hidden_names(struct store *store, int64_t player_id);

struct ban_end {
    int64_t player_id; // 0 if no ban has an end
    int64_t until;
};

struct ban_end bans_next_end(struct store *store);
