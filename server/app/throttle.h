// Rate limits. An allowance refills by one each interval, up to its burst.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rate {
    int64_t interval_us; // 0 for no limit
    int64_t burst;
};

// A count of 0 lifts the limit.
struct rate rate_of(int count, int64_t per_seconds, int burst);

// An allowance for each of many keys. Full ones are forgotten.
struct throttle {
    struct rate rate;
    struct allowance *allowances;
};

bool throttle_take(struct throttle *throttle, const char *key, int64_t now_us);
void throttle_give_back(struct throttle *throttle, const char *key);
void throttle_free(struct throttle *throttle);
