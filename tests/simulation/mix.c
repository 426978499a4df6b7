#include "simulation/mix.h"

#include "base/array.h"

#include <inttypes.h>

#define ONE_OF(chance, ...)                                                                        \
    ((const int[]){__VA_ARGS__})[chance_below(chance, ARRAY_LENGTH(((const int[]){__VA_ARGS__})))]

enum { EFFORT = 2500 };

static double sometimes(struct chance *chance, double most)
{
    return chance_of(chance, 0.25) ? 0 : most * chance_fraction(chance);
}

// Few keepers, who act seldom, in a realm so fast that a watched pet costs little.
static void choose_years(struct mix *mix, struct chance *chance)
{
    mix->keepers = 1 + chance_below(chance, 2);
    mix->time_scale = 1000;
    mix->turn_ms = ONE_OF(chance, 240000, 600000);
    mix->patience = ONE_OF(chance, 1, 10);
    mix->effort = 4 * EFFORT;
}

static void choose_days(struct mix *mix, struct chance *chance)
{
    mix->keepers = 1 + chance_below(chance, KEEPERS_MAX);
    mix->time_scale = ONE_OF(chance, 1, 1, 7, 60, 1000);
    mix->turn_ms = ONE_OF(chance, 2000, 10000, 40000);
    mix->patience = 1;
    mix->effort = EFFORT;
}

struct mix mix_choose(struct chance *chance)
{
    struct mix mix = {0};
    if (chance_of(chance, 0.12))
        choose_years(&mix, chance);
    else
        choose_days(&mix, chance);
    mix.commands_per_second = mix.time_scale == 1 ? ONE_OF(chance, 0, 3, 30) : 0;

    mix.checkpoint_pages = ONE_OF(chance, 10, 100, 1000);
    mix.cache_pages = ONE_OF(chance, 5, 500, 500);
    mix.failed_sync = (enum failed_sync)chance_below(chance, FAILED_SYNC_COUNT);
    for (enum fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        mix.has_fault[fault] = chance_of(chance, 0.7);

    mix.stall = sometimes(chance, 0.02);
    mix.wall_jump = sometimes(chance, 0.02);
    mix.restart = sometimes(chance, 0.008);
    mix.crash = sometimes(chance, 0.008);
    mix.ambush = sometimes(chance, 0.05);
    mix.announcement = sometimes(chance, 0.02);
    mix.retake = 0.001;
    mix.broken_line = sometimes(chance, 0.15);
    mix.troubled_start = sometimes(chance, 0.7);
    mix.power_cut = sometimes(chance, 0.7);
    return mix;
}

void mix_print(const struct mix *mix, FILE *out)
{
    fprintf(out,
            "%zu keepers, time scale %d, turns of up to %" PRId64 " game ms, checkpoints at %d "
            "pages, a cache of %d pages, enum failed_sync %d\n",
            mix->keepers, mix->time_scale, mix->turn_ms, mix->checkpoint_pages, mix->cache_pages,
            mix->failed_sync);
}
