// A loft's day: its ticks, and the change from one day to the next. Times are the realm clock's.
#pragma once

#include "game/core/calendar.h"
#include "game/core/change.h"
#include "game/flying/flock.h"

int64_t day_next_tick_ms(const struct loft *loft);
// The place in the day, which does not pass a tick that has yet to run.
int32_t day_place_ms(const struct loft *loft, int64_t now_ms);

// Runs the next tick, and the day change after the last. Birds train only while `watched`.
void day_tick(struct change *change, bool watched);
// Stops the day clock where it is, when the keeper leaves.
void day_stop(struct loft *loft, int64_t now_ms);

// Closes the day in progress. Afterwards `flock` holds the survivors of the day's flock.
void day_change(struct change *change, struct flock *flock);
// A day with the keeper away, and no bird sent out: the flock still draws strays, but meets no
// hawk.
void day_pass_unattended(struct change *change, struct flock *flock);

// catch_up.c: what happens to a loft while its keeper is away, worked out on the keeper's return.

// Accounts for all time up to `now_ms`. The day clock resumes where it stopped.
void catch_up(struct change *change, int64_t now_ms);
void catch_up_dismiss_report(struct loft *loft);
