// Addresses from which no new account can be made, by the hashes of store/admin/address_hashes.h.
#pragma once

#include "store/store.h"

struct address_ban {
    int64_t hash;
    int64_t player_id; // whose address it is, or 0
    const char *banned_by;
    int64_t ends_at;
};

// It takes the place of any earlier ban of the address.
void address_bans_add(struct store *store, struct address_ban ban);
// 0 if the address is not banned at that time.
int64_t address_bans_end_of(struct store *store, int64_t hash, int64_t unix_time);
// 0 if there is no such ban.
int64_t address_bans_hash_of(struct store *store, int64_t id);
void address_bans_lift(struct store *store, int64_t hash);
// Forgets those that have ended.
void address_bans_expire(struct store *store, int64_t unix_time);
// True if a player has come from the address, and it then stood for a proxy.
bool address_bans_is_known_proxy(struct store *store, int64_t hash);
