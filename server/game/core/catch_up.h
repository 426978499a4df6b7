// What happens to a loft while its keeper is away, worked out on the keeper's return.
#pragma once

#include "game/core/change.h"

// Accounts for all time up to `now_ms`. The day clock resumes where it stopped.
void catch_up(struct change *change, int64_t now_ms);
void catch_up_dismiss_report(struct loft *loft);
