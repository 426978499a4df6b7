// A rate limit with an allowance for each of many keys. Full ones are forgotten.
#pragma once

#include "base/rate.h"

#include <stdbool.h>

struct throttle {
    struct rate rate;
    struct allowance *allowances;
};

struct throttle_key {
    char text[80];
};

// For an allowance that is a player's at one address.
struct throttle_key throttle_key_of(int64_t player_id, const char *address);

// Takes one, if there is one.
bool throttle_take(struct throttle *throttle, const char *key, int64_t now_us);
void throttle_give_back(struct throttle *throttle, const char *key);
// How long until there is one, or 0 if there is now.
int64_t throttle_wait_us(const struct throttle *throttle, const char *key, int64_t now_us);
// For a cost that is known only afterwards. See rate_charge.
void throttle_charge(struct throttle *throttle, const char *key, int64_t count, int64_t now_us);
void throttle_free(struct throttle *throttle);
