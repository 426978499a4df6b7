// The realm's clock, in game milliseconds. While the daemon runs it follows the machine's steady
// clock. Between runs it moves on by the wall time that it has not yet accounted for.
#pragma once

#include "store/store.h"

// The machine's two clocks.
struct machine_time {
    int64_t wall_ms;
    int64_t steady_us;
};

struct realm_clock {
    int time_scale;
    int64_t start_game_ms;
    struct machine_time start; // with the wall time never earlier than the file's
};

// A saved date more than a week ahead was a wrong one. Waiting for it would count no downtime until
// then, so it becomes the present. True if it did.
bool realm_clock_correct_date(struct realm_row *saved, struct machine_time now);
struct realm_clock realm_clock_resume(const struct realm_row *saved, int time_scale,
                                      struct machine_time now);
int64_t realm_clock_game_ms(const struct realm_clock *clock, struct machine_time now);
void realm_clock_save(const struct realm_clock *clock, struct machine_time now,
                      struct realm_row *row);
