// The pace study: how long the game's goals take, and whether coins can be made without limit.

#include "base/array.h"
#include "pace/cohort.h"
#include "pace/search/loop_search.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, WEEK_HOURS = 7 * 24, COHORTS_MAX = 6 };

static const struct plan {
    const char *name;
    struct {
        enum habit_kind habit;
        int seeds, hours;
    } cohorts[COHORTS_MAX];
    int hunt_seeds, hunt_days;
    bool needs_rare_commands;
} plans[] = {
    {"study",
     {{CASUAL, 21, 8 * WEEK_HOURS},
      {BASIC, 11, 8 * WEEK_HOURS},
      {BREEDER, 11, 8 * WEEK_HOURS},
      {STEADY, 41, 24},
      {MIN_MAXER, 21, 24},
      {MIN_MAXER, 1, 2 * WEEK_HOURS}},
     .hunt_seeds = 16,
     .hunt_days = 500,
     .needs_rare_commands = true},
    {"check",
     {{CASUAL, 3, 8 * WEEK_HOURS}, {STEADY, 15, 8}, {MIN_MAXER, 2, 8}},
     .hunt_seeds = 8,
     .hunt_days = 100},
};

// `part` is a habit's name or "search", or NULL for all.
static bool is_wanted(const char *name, const char *part)
{
    return !part || strcmp(name, part) == 0;
}

static bool carry_out(const struct plan *plan, const char *part)
{
    bool sound = true, has_run = false;
    for (size_t i = 0; i < COHORTS_MAX && plan->cohorts[i].seeds; i++) {
        struct cohort cohort = {.habit = plan->cohorts[i].habit,
                                .seeds = plan->cohorts[i].seeds,
                                .hours = plan->cohorts[i].hours};
        if (!is_wanted(habits[cohort.habit].name, part))
            continue;
        has_run = true;
        cohort_play(&cohort);
        cohort_print(&cohort);
        sound &= aims_judge(&cohort);
        if (i == 0)
            sound &= street_balance_judge(&cohort.careers[0].kits[0]);
        cohort_free(&cohort);
        printf("\n");
    }
    if (is_wanted("search", part))
        return loop_search_run(plan->hunt_seeds, plan->hunt_days, plan->needs_rare_commands) &&
               sound;
    if (!has_run)
        fprintf(stderr, "The %s has no part called %s.\n", plan->name, part);
    return has_run && sound;
}

int main(int count, char **words)
{
    setlinebuf(stdout);
    for (size_t i = 0; (count == 2 || count == 3) && i < ARRAY_LENGTH(plans); i++) {
        if (strcmp(words[1], plans[i].name) == 0)
            return carry_out(&plans[i], words[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    fprintf(stderr, "usage: %s study|check [HABIT|search]\n", words[0]);
    return EXIT_USAGE;
}
