#include "pace/habits.h"

#include "pace/seeded_realm.h"

const struct habit habits[HABIT_COUNT] = {
    [CASUAL] =
        {
            .name = "casual",
            .visit_ms = 20 * MINUTE_MS,
            .away_ms = 12 * HOUR_MS - 20 * MINUTE_MS,
            .pause_ms = 4 * SECOND_MS,
            .slips = 0.2,
            .birds_most = 20,
            .nests_most = 1,
            .order_nests = 1,
            .toss_sites = (const char *[]){"abbey", NULL},
            .races_at_once = 1,
        },
    [BASIC] =
        {
            .name = "basic",
            .visit_ms = 20 * MINUTE_MS,
            .away_ms = 12 * HOUR_MS - 20 * MINUTE_MS,
            .pause_ms = 4 * SECOND_MS,
            .slips = 0.2,
            .birds_most = 20,
            .nests_most = 1,
            .toss_sites = (const char *[]){"abbey", NULL},
            .races_at_once = 1,
            .keeps_to_basics = true,
        },
    [BREEDER] =
        {
            .name = "breeder",
            .visit_ms = 20 * MINUTE_MS,
            .away_ms = 12 * HOUR_MS - 20 * MINUTE_MS,
            .pause_ms = 4 * SECOND_MS,
            .slips = 0.2,
            .birds_most = 28,
            .nests_most = 1,
            .order_nests = 3,
            .toss_sites = (const char *[]){"abbey", NULL},
            .races_at_once = 1,
        },
    [STEADY] =
        {
            .name = "steady",
            .pause_ms = 2 * SECOND_MS,
            .slips = 0.05,
            .birds_most = 26,
            .nests_most = 2,
            .order_nests = 1,
            .toss_sites = (const char *[]){"castle", "abbey", "windmill", NULL},
            .toss_risk_most = 0.01,
            .races_at_once = 2,
        },
    [MIN_MAXER] =
        {
            .name = "min-maxer",
            .pause_ms = SECOND_MS / 2,
            .birds_most = 32,
            .nests_most = 5,
            .order_nests = 1,
            .toss_sites = (const char *[]){"lighthouse", "quarry", "castle", "heath", "ferry",
                                           "abbey", "allotments", NULL},
            .toss_risk_most = 0.02,
            .races_at_once = 4,
            .hopeful_margin = -3,
            .margin = 1,
            .overworks_parents = true,
            .weighs_inbreeding = true,
            .breeds_for_show = true,
            .keeps_pets = true,
        },
};
