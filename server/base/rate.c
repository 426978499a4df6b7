#include "base/rate.h"

#include <sys/param.h>

struct rate rate_of(int64_t count, int64_t per_seconds, int64_t burst)
{
    return (struct rate){count ? per_seconds * 1000000 / count : 0, burst};
}

int64_t rate_wait_us(struct rate rate, int64_t full_at_us, int64_t count, int64_t now_us)
{
    return MAX(0, full_at_us - now_us - (rate.burst - count) * rate.interval_us);
}

void rate_charge(struct rate rate, int64_t *full_at_us, int64_t count, int64_t now_us)
{
    *full_at_us = MAX(*full_at_us, now_us) + MIN(count, (rate.burst + 1) / 2) * rate.interval_us;
}
