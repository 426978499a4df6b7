#include "support/audit/tallies.h"

#include <inttypes.h>
#include <math.h>

// Either tail has a chance below e^-17, which is 4e-8: about 5.8 sigma.
static const double surprise_max = 17;

static const char *const names[TALLY_COUNT] = {
    [TALLY_HAWK_VISITS] = "hawk visits",
    [TALLY_HAWK_CATCHES] = "hawk catches",
    [TALLY_STRAYS] = "strays",
    [TALLY_COMMON] = "common",
    [TALLY_UNCOMMON] = "uncommon",
    [TALLY_RARE] = "rare",
    [TALLY_EPIC] = "epic",
    [TALLY_LEGENDARY] = "legendary",
    [TALLY_MYTHIC] = "mythic",
    [TALLY_FAMILIAR] = "familiar",
    [TALLY_RINGED] = "ringed",
    [TALLY_RINGED_IF_ANY] = "ringed, few lost",
    [TALLY_TOSS_LOSSES] = "lost on a toss",
    [TALLY_RIVALS_ABOVE_MEAN] = "rivals above mean",
    [TALLY_RIVALS_NEAR_MEAN] = "rivals within 1 sd",
    [TALLY_STRONG_FIELDS] = "3 rivals over 1 sd",
    [TALLY_TRAINING_ALONE] = "gains, 1 or 2 out",
    [TALLY_TRAINING_IN_COMPANY] = "gains, 3 or more",
};

void tally_record(struct tally *tally, int64_t trials, double chance, int64_t hits)
{
    tally->trials += trials;
    tally->expected += (double)trials * chance;
    tally->hits += hits;
}

static double surprise(double seen, double expected)
{
    return seen > 0 ? seen * log(seen / expected) : 0;
}

// The Chernoff-Hoeffding bound. It holds for small counts, and for trials of unequal chance.
bool tally_allows(const struct tally *tally, int64_t hits)
{
    double trials = (double)tally->trials;
    double of_hits = surprise((double)hits, tally->expected);
    double of_misses = surprise(trials - (double)hits, trials - tally->expected);
    return hits >= 0 && hits <= tally->trials && of_hits + of_misses <= surprise_max;
}

static int64_t bound(const struct tally *tally, int direction)
{
    int64_t hits = llround(tally->expected);
    while (tally_allows(tally, hits + direction))
        hits += direction;
    return hits;
}

void tallies_merge(struct tallies *into, const struct tallies *from)
{
    for (size_t i = 0; i < TALLY_COUNT; i++) {
        into->of[i].trials += from->of[i].trials;
        into->of[i].hits += from->of[i].hits;
        into->of[i].expected += from->of[i].expected;
    }
}

void tallies_judge(const struct tallies *tallies, struct findings *findings)
{
    for (size_t i = 0; i < TALLY_COUNT; i++) {
        const struct tally *tally = &tallies->of[i];
        if (tally->trials == 0)
            continue;
        bool excused = i == TALLY_RINGED_IF_ANY && (double)tally->hits < tally->expected;
        findings_check(findings, PROMISE_ODDS, excused || tally_allows(tally, tally->hits),
                       "%s: %" PRId64 " in %" PRId64 ", where the rules give %.1f", names[i],
                       tally->hits, tally->trials, tally->expected);
    }
}

void tallies_print(const struct tallies *tallies, FILE *out)
{
    fprintf(out, "%-18s %9s %9s %10s  %s\n", "Chance", "trials", "seen", "expected", "allowed");
    for (size_t i = 0; i < TALLY_COUNT; i++) {
        const struct tally *tally = &tallies->of[i];
        fprintf(out, "%-18s %9" PRId64 " %9" PRId64 " %10.1f  %" PRId64 " to %" PRId64 "\n",
                names[i], tally->trials, tally->hits, tally->expected,
                i == TALLY_RINGED_IF_ANY ? 0 : bound(tally, -1), bound(tally, 1));
    }
}
