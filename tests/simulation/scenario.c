#include "simulation/scenario.h"

#include "base/array.h"

#include <inttypes.h>

#define ONE_OF(rng, ...)                                                                           \
    ((const int[]){__VA_ARGS__})[rng_below(rng, ARRAY_LENGTH(((const int[]){__VA_ARGS__})))]

enum { EFFORT = 2500 };

static double sometimes(struct rng *rng, double most)
{
    return rng_chance(rng, 0.25) ? 0 : most * rng_fraction(rng);
}

// Few keepers, who act seldom, in a realm so fast that a watched pet costs little.
static void choose_years(struct scenario *scenario, struct rng *rng)
{
    scenario->keepers = 1 + rng_below(rng, 2);
    scenario->time_scale = 1000;
    scenario->turn_ms = ONE_OF(rng, 240000, 600000);
    scenario->stay_factor = ONE_OF(rng, 1, 10);
    scenario->effort = 4 * EFFORT;
}

static void choose_days(struct scenario *scenario, struct rng *rng)
{
    scenario->keepers = 1 + rng_below(rng, KEEPERS_MAX);
    scenario->time_scale = ONE_OF(rng, 1, 1, 7, 60, 1000);
    scenario->turn_ms = ONE_OF(rng, 2000, 10000, 40000);
    scenario->stay_factor = 1;
    scenario->effort = EFFORT;
}

struct scenario scenario_choose(struct rng *rng)
{
    struct scenario scenario = {0};
    if (rng_chance(rng, 0.12))
        choose_years(&scenario, rng);
    else
        choose_days(&scenario, rng);
    scenario.commands_per_second = scenario.time_scale == 1 ? ONE_OF(rng, 0, 3, 30) : 0;

    scenario.defer_writes_from = ONE_OF(rng, 0, 1, 1, 3);
    scenario.checkpoint_pages = ONE_OF(rng, 10, 100, 1000);
    scenario.cache_pages = ONE_OF(rng, 5, 500, 500);
    scenario.failed_sync = (enum failed_sync)rng_below(rng, FAILED_SYNC_COUNT);
    for (enum fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        scenario.has_fault[fault] = rng_chance(rng, 0.7);

    scenario.stall = sometimes(rng, 0.02);
    scenario.wall_jump = sometimes(rng, 0.02);
    scenario.restart = sometimes(rng, 0.008);
    scenario.crash = sometimes(rng, 0.008);
    scenario.armed_fault = sometimes(rng, 0.05);
    scenario.announcement = sometimes(rng, 0.02);
    scenario.reroll = 0.001;
    scenario.broken_connection = sometimes(rng, 0.15);
    scenario.faulty_start = sometimes(rng, 0.7);
    scenario.power_cut = sometimes(rng, 0.7);
    return scenario;
}

void scenario_print(const struct scenario *scenario, FILE *out)
{
    fprintf(out,
            "%zu keepers, time scale %d, turns of up to %" PRId64 " game ms, checkpoints at %d "
            "pages, a cache of %d pages, enum failed_sync %d, writes deferred from %d online\n",
            scenario->keepers, scenario->time_scale, scenario->turn_ms, scenario->checkpoint_pages,
            scenario->cache_pages, scenario->failed_sync, scenario->defer_writes_from);
}
