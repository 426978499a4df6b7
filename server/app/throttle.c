#include "app/throttle.h"

#include "base/memory.h"

#include <uthash.h>

enum { ALLOWANCES_MAX = 100000 };

struct allowance {
    int64_t full_at_us;
    UT_hash_handle hh;
    char key[];
};

struct rate rate_of(int count, int64_t per_seconds, int burst)
{
    return (struct rate){count ? per_seconds * 1000000 / count : 0, burst};
}

// An allowance is just the time at which it will be full again; 0 is a fresh one.
static bool rate_take(struct rate rate, int64_t *full_at_us, int64_t now_us)
{
    int64_t owed_us = *full_at_us > now_us ? *full_at_us - now_us : 0;
    if (owed_us + rate.interval_us > rate.burst * rate.interval_us)
        return false;
    *full_at_us = now_us + owed_us + rate.interval_us;
    return true;
}

static void forget_first(struct throttle *throttle)
{
    struct allowance *first = throttle->allowances;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it cannot tell that a first has no predecessor
    HASH_DEL(throttle->allowances, first);
    free(first);
}

bool throttle_take(struct throttle *throttle, const char *key, int64_t now_us)
{
    if (throttle->rate.interval_us == 0)
        return true;
    // The table is in the order of last use, so what can be forgotten is at its front.
    while (throttle->allowances && (throttle->allowances->full_at_us <= now_us ||
                                    HASH_COUNT(throttle->allowances) >= ALLOWANCES_MAX))
        forget_first(throttle);

    struct allowance *allowance;
    HASH_FIND_STR(throttle->allowances, key, allowance);
    if (allowance) {
        HASH_DEL(throttle->allowances, allowance);
    } else {
        allowance = memory_new(sizeof *allowance + strlen(key) + 1);
        memcpy(allowance->key, key, strlen(key) + 1);
    }
    HASH_ADD_STR(throttle->allowances, key, allowance);
    return rate_take(throttle->rate, &allowance->full_at_us, now_us);
}

void throttle_give_back(struct throttle *throttle, const char *key)
{
    struct allowance *allowance;
    HASH_FIND_STR(throttle->allowances, key, allowance);
    if (allowance)
        allowance->full_at_us -= throttle->rate.interval_us;
}

void throttle_free(struct throttle *throttle)
{
    while (throttle->allowances)
        forget_first(throttle);
}
