// Counts of chance events beside what the rules expect, and the bounds on the difference.
#pragma once

#include "support/audit/findings.h"

enum tally_kind {
    TALLY_HAWK_VISITS,
    TALLY_HAWK_CATCHES,
    TALLY_STRAYS,
    TALLY_COMMON, // the six rarities, in order
    TALLY_UNCOMMON,
    TALLY_RARE,
    TALLY_EPIC,
    TALLY_LEGENDARY,
    TALLY_MYTHIC,
    TALLY_FAMILIAR,
    TALLY_RINGED,
    TALLY_RINGED_IF_ANY, // while the realm may have no bird to offer, so with no lower bound
    TALLY_TOSS_LOSSES,
    TALLY_RIVALS_ABOVE_MEAN,
    TALLY_RIVALS_NEAR_MEAN,
    TALLY_STRONG_FIELDS, // heats whose three best rivals are all a deviation above the mean
    TALLY_TRAINING_ALONE,
    TALLY_TRAINING_IN_COMPANY,
    TALLY_COUNT,
};

struct tally {
    int64_t trials, hits;
    double expected;
};

// Starts as zeroes.
struct tallies {
    struct tally of[TALLY_COUNT];
};

void tally_record(struct tally *tally, int64_t trials, double chance, int64_t hits);
// Whether the rules could well give that many hits. They fail it less than once in ten million.
bool tally_allows(const struct tally *tally, int64_t hits);

void tallies_merge(struct tallies *into, const struct tallies *from);
void tallies_judge(const struct tallies *tallies, struct findings *findings);
void tallies_print(const struct tallies *tallies, FILE *out);
