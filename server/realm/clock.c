#include "realm/clock.h"

enum { AHEAD_MS_MAX = 7 * 24 * 60 * 60 * 1000 };

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

bool realm_clock_correct_date(struct realm_row *saved, struct machine_time now)
{
    if (saved->wall_ms <= now.wall_ms + AHEAD_MS_MAX)
        return false;
    saved->wall_ms = now.wall_ms;
    return true;
}

struct realm_clock realm_clock_resume(const struct realm_row *saved, int time_scale,
                                      struct machine_time now)
{
    int64_t wall_ms = later(now.wall_ms, saved->wall_ms);
    return (struct realm_clock){
        .time_scale = time_scale,
        .start_game_ms = saved->clock_ms + (wall_ms - saved->wall_ms) * time_scale,
        .start = {wall_ms, now.steady_us},
    };
}

int64_t realm_clock_game_ms(const struct realm_clock *clock, struct machine_time now)
{
    return clock->start_game_ms +
           (now.steady_us - clock->start.steady_us) * clock->time_scale / 1000;
}

void realm_clock_save(const struct realm_clock *clock, struct machine_time now,
                      struct realm_row *row)
{
    if (clock->time_scale == 0)
        return;
    // Time played under a wall clock that is behind counts too, or it would be paid again once
    // that clock was put right.
    int64_t running_ms = (now.steady_us - clock->start.steady_us) / 1000;
    row->wall_ms = later(row->wall_ms, later(now.wall_ms, clock->start.wall_ms + running_ms));
    row->clock_ms = realm_clock_game_ms(clock, now);
}
