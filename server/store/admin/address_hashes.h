// From where each account has logged in or connected lately, as a keyed hash of the address. That
// is personal data, not anonymous: whoever has the file has the key, and can try every address.
#pragma once

#include "store/store.h"

#include <stddef.h>

enum {
    ADDRESS_KEPT_SECONDS = 30 * 24 * 60 * 60,
    ADDRESSES_KEPT = 32, // for each player; the oldest are forgotten
};

struct seen_address {
    int64_t hash;
    int64_t seen_at; // the first time on the last day that it was used
    bool is_proxy;   // or loopback: it stands for everyone behind it, so it must not be banned
};

// Of an address as net names it, which for IPv6 is its /64.
int64_t address_hash(const struct store *store, const char *address);
// Writes only at an account's first use of the address on a day.
void address_hashes_note(struct store *store, int64_t player_id, struct seen_address address);
// The latest first. Returns how many.
size_t address_hashes_of_player(struct store *store, int64_t player_id,
                                struct seen_address addresses[ADDRESSES_KEPT]);
// The other accounts that have used one of the player's addresses, the newest account first, and
// with ids below `before_id`. A proxy's address links nobody. Returns how many.
size_t address_hashes_find_sharers(struct store *store, int64_t player_id, int64_t before_id,
                                   int64_t *ids, size_t capacity);
// Removes a bounded number of those that are too old. True if there may be more.
bool address_hashes_expire(struct store *store, int64_t unix_time);
