#include "base/throttle.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <uthash.h>

enum { ALLOWANCES_MAX = 100000 };

struct allowance {
    int64_t full_at_us;
    UT_hash_handle hh;
    char key[];
};

struct throttle_key throttle_key_of(int64_t player_id, const char *address)
{
    struct throttle_key key;
    snprintf(key.text, sizeof key.text, "%" PRId64 " %s", player_id, address);
    return key;
}

static struct allowance *find(const struct throttle *throttle, const char *key)
{
    struct allowance *allowance;
    HASH_FIND_STR(throttle->allowances, key, allowance);
    return allowance;
}

static void forget_first(struct throttle *throttle)
{
    struct allowance *first = throttle->allowances;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it cannot tell that a first has no predecessor
    HASH_DEL(throttle->allowances, first);
    free(first);
}

int64_t throttle_wait_us(const struct throttle *throttle, const char *key, int64_t now_us)
{
    const struct allowance *allowance = find(throttle, key);
    return allowance ? rate_wait_us(throttle->rate, allowance->full_at_us, 1, now_us) : 0;
}

void throttle_charge(struct throttle *throttle, const char *key, int64_t count, int64_t now_us)
{
    if (throttle->rate.interval_us == 0)
        return;
    // The table is in the order of last use, so what can be forgotten is at its front.
    while (throttle->allowances && (throttle->allowances->full_at_us <= now_us ||
                                    HASH_COUNT(throttle->allowances) >= ALLOWANCES_MAX))
        forget_first(throttle);

    struct allowance *allowance = find(throttle, key);
    if (allowance) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a table that holds it is not empty
        HASH_DEL(throttle->allowances, allowance);
    } else {
        allowance = memory_new(sizeof *allowance + strlen(key) + 1);
        memcpy(allowance->key, key, strlen(key) + 1);
    }
    HASH_ADD_STR(throttle->allowances, key, allowance);
    rate_charge(throttle->rate, &allowance->full_at_us, count, now_us);
}

bool throttle_take(struct throttle *throttle, const char *key, int64_t now_us)
{
    if (throttle_wait_us(throttle, key, now_us) > 0)
        return false;
    throttle_charge(throttle, key, 1, now_us);
    return true;
}

void throttle_give_back(struct throttle *throttle, const char *key)
{
    struct allowance *allowance = find(throttle, key);
    if (allowance)
        allowance->full_at_us -= throttle->rate.interval_us;
}

void throttle_free(struct throttle *throttle)
{
    while (throttle->allowances)
        forget_first(throttle);
}
