#include "simulation/timekeeping.h"

#include "simulation/file_checks.h"
#include "store/sql.h"

#include <inttypes.h>

// From the manual.
enum { DAY_MS = 120000, CATCH_UP_DAYS_MAX = 6, RESET_LEAD_MS = 7 * 24 * 3600 * 1000 };

enum { STALL_DAYS_MAX = 10, DOWN_DAYS_MAX = 30, JUMP_MS_MAX = 7 * 24 * 3600 * 1000 };

// These pass over a round or two of the streets' mixes, which few runs would otherwise reach.
enum { LONG_DOWNTIME_MS_MAX = 24 * 3600 * 1000 };
static const double LONG_DOWNTIMES = 0.1;

// As often under a tenth of the most as over it, and so on down.
static int64_t any_size_up_to(struct rng *rng, int64_t most)
{
    while (most > 10 && rng_chance(rng, 0.5))
        most /= 10;
    return rng_within(rng, (struct span){0, most});
}

static void maybe_jump(struct world *world, double probability)
{
    struct timekeeping *time = &world->time;
    if (!rng_chance(&world->rng, probability))
        return;
    int64_t jump_ms = any_size_up_to(&world->rng, JUMP_MS_MAX) / world->scenario.time_scale;
    if (time->skew_ms != 0 && rng_chance(&world->rng, 0.5))
        jump_ms = -time->skew_ms; // someone puts it right
    else if (rng_chance(&world->rng, 0.5))
        jump_ms = -jump_ms;

    world_trace(world, "the wall clock jumps by %" PRId64 " ms", jump_ms);
    world->counters->of[jump_ms > 0 ? COUNT_JUMPS_AHEAD : COUNT_JUMPS_BACK]++;
    world->host.now.wall_ms += jump_ms;
    time->skew_ms += jump_ms;
    if (time->skew_ms > time->furthest_skew_ms)
        time->furthest_skew_ms = time->skew_ms;
}

void timekeeping_run(struct world *world)
{
    const struct scenario *scenario = &world->scenario;
    maybe_jump(world, scenario->wall_jump);
    int64_t ms =
        rng_within(&world->rng, (struct span){0, scenario->turn_ms / scenario->time_scale});
    if (rng_chance(&world->rng, scenario->stall)) {
        ms = any_size_up_to(&world->rng, STALL_DAYS_MAX * DAY_MS) / scenario->time_scale;
        world_trace(world, "the process stalls for %" PRId64 " ms", ms);
        world->counters->of[COUNT_STALLS]++;
        virtual_stall(&world->host, ms);
    } else {
        virtual_pass(&world->host, ms);
    }
    world->time.true_ms += ms;
    world->game_ms += ms * scenario->time_scale;
}

void timekeeping_stay_down(struct world *world)
{
    int64_t game_ms = rng_chance(&world->rng, LONG_DOWNTIMES)
                          ? rng_within(&world->rng, (struct span){0, LONG_DOWNTIME_MS_MAX})
                          : any_size_up_to(&world->rng, DOWN_DAYS_MAX * DAY_MS);
    int64_t ms = game_ms / world->scenario.time_scale;
    world->time.true_ms += ms;
    world->host.now.wall_ms += ms;
    world->host.now.steady_us = 1000 * any_size_up_to(&world->rng, JUMP_MS_MAX);
    // Not before the file is made, whose wall time is then the true one.
    if (world->counters->of[COUNT_RECOVERIES] > 0)
        maybe_jump(world, 20 * world->scenario.wall_jump);

    struct timekeeping *time = &world->time;
    if (time->furthest_skew_ms - time->skew_ms > RESET_LEAD_MS) {
        time->forgotten_skew_ms += time->furthest_skew_ms - time->skew_ms;
        time->furthest_skew_ms = time->skew_ms;
    }
}

static int64_t read_integer(const struct world *world, const char *query)
{
    struct store *store = realm_store(world->host.realm);
    sqlite3_stmt *row = sql_loft_constant(store, SQL_EVERY_LOFT, query);
    int64_t value = 0;
    while (sql_next_row(store, row))
        value = sqlite3_column_int64(row, 0);
    return value;
}

// A wall clock that is ahead cannot be told from downtime, so its furthest lead may be paid once.
static int64_t check_clock(struct world *world)
{
    struct timekeeping *time = &world->time;
    int64_t clock_ms = read_integer(world, "SELECT clock_ms FROM realm");
    int64_t rounding_ms = 1000; // the file is made on a whole second
    int64_t most_ms =
        (time->true_ms + time->furthest_skew_ms + time->forgotten_skew_ms + rounding_ms) *
        world->scenario.time_scale;
    world_expect(world, clock_ms >= time->saved_clock_ms, "clock",
                 "it went back from %" PRId64 " to %" PRId64, time->saved_clock_ms, clock_ms);
    world_expect(world, clock_ms <= most_ms, "clock",
                 "it says %" PRId64 ", and only %" PRId64 " can have passed", clock_ms, most_ms);
    time->saved_clock_ms = clock_ms;
    return clock_ms;
}

void timekeeping_check_start(struct world *world)
{
    struct timekeeping *time = &world->time;
    int64_t last_seen_ms = time->saved_clock_ms;
    int64_t unpaid_ms = world->host.now.wall_ms - read_integer(world, "SELECT wall_ms FROM realm");
    time->started_true_ms = time->true_ms;
    time->started_clock_ms =
        check_clock(world) + (unpaid_ms > 0 ? unpaid_ms : 0) * world->scenario.time_scale;
    world->game_ms += time->started_clock_ms - last_seen_ms;
}

// A loft gains exactly the time that it accounts for, but for whole days of a long absence.
static void check_calendar(struct world *world, const char *id, int64_t gained_ms,
                           int64_t accounted_ms)
{
    int64_t forfeit_ms = accounted_ms - gained_ms;
    bool may_forfeit = gained_ms >= CATCH_UP_DAYS_MAX * DAY_MS - DAY_MS && forfeit_ms % DAY_MS == 0;
    world_expect(world, gained_ms >= 0 && (forfeit_ms == 0 || (forfeit_ms > 0 && may_forfeit)),
                 "calendar", "the loft of player %s gained %" PRId64 " ms in %" PRId64, id,
                 gained_ms, accounted_ms);
}

static void check_calendars(struct world *world)
{
    struct store *store = realm_store(world->host.realm);
    sqlite3_stmt *lofts =
        sql_loft_query(store, SQL_EVERY_LOFT,
                       "SELECT player_id, day * ? + day_ms + carried_ms, accounted_ms"
                       " FROM lofts WHERE has_woken",
                       sql_integer(DAY_MS));
    while (sql_next_row(store, lofts)) {
        const char *id = sql_column_text(lofts, 0);
        json_int_t calendar_ms = sqlite3_column_int64(lofts, 1), calendar_was_ms;
        json_int_t accounted_ms = sqlite3_column_int64(lofts, 2), accounted_was_ms;
        if (json_unpack(json_object_get(world->time.calendars, id), "[II]", &calendar_was_ms,
                        &accounted_was_ms) == 0)
            check_calendar(world, id, calendar_ms - calendar_was_ms,
                           accounted_ms - accounted_was_ms);
        json_object_set_new(world->time.calendars, id,
                            json_pack("[II]", calendar_ms, accounted_ms));
    }
}

static void check_commit(void *context)
{
    struct world *world = context;
    const struct timekeeping *time = &world->time;
    int64_t due_ms = time->started_clock_ms +
                     (time->true_ms - time->started_true_ms) * world->scenario.time_scale;
    int64_t clock_ms = check_clock(world);
    world_expect(world, clock_ms == due_ms, "clock", "it says %" PRId64 " and not %" PRId64,
                 clock_ms, due_ms);
    check_calendars(world);
}

void timekeeping_check_commit(struct world *world)
{
    file_look_with_pending_writes(realm_store(world->host.realm), check_commit, world);
}

void timekeeping_count_days(struct world *world)
{
    world->counters->of[COUNT_LOFT_DAYS] =
        read_integer(world, "SELECT sum(day) FROM admin_players");
    world->counters->of[COUNT_MIXES] = read_integer(world, "SELECT max(id) FROM mixes");
    world->counters->oldest_loft_days = read_integer(world, "SELECT max(day) FROM admin_players");
}
