// The sums of a rate limit. An allowance refills by one each interval, up to its burst. It is kept
// as the time at which it will be full again, so 0 is a fresh one.
#pragma once

#include <stdint.h>

struct rate {
    int64_t interval_us; // 0 for no limit
    int64_t burst;
};

// A count of 0 lifts the limit.
struct rate rate_of(int64_t count, int64_t per_seconds, int64_t burst);
// How long until the allowance holds `count`, or 0 if it does now.
int64_t rate_wait_us(struct rate rate, int64_t full_at_us, int64_t count, int64_t now_us);
// Takes `count` from the allowance, even into debt. One charge takes at most half of the burst, so
// that one freak measurement, such as that of a virtual machine that was paused, stops nobody.
void rate_charge(struct rate rate, int64_t *full_at_us, int64_t count, int64_t now_us);
