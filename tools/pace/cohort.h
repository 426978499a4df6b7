// Several careers of one habit, and their figures.
#pragma once

#include "pace/career.h"

enum { COHORT_MAX = 101 };

struct cohort {
    enum habit_kind habit;
    int seeds, hours; // the seeds count from 1
    struct career careers[COHORT_MAX];
};

// Given the habit, the seeds and the hours.
void cohort_play(struct cohort *cohort);
void cohort_free(struct cohort *cohort);

// The minutes within which that share of the careers came to the milestone, or INFINITY.
double cohort_minutes(const struct cohort *cohort, enum milestone milestone, double share);
// What that share of the careers did not exceed.
double cohort_figure(const struct cohort *cohort, enum figure figure, double share);
// The mean over the careers.
double cohort_rate(const struct cohort *cohort, enum rates rates, const char *key);
// The sum of the mean rates that are above 0. Of coins, that is the earnings.
double cohort_total(const struct cohort *cohort, enum rates rates);
// Against a starter's kit, for one of the looks that each career had.
double cohort_kit_share_won(const struct cohort *cohort, int look);
void cohort_print(const struct cohort *cohort);

// The pace that the game aims for, and the wide bounds outside which it is broken.

// Prints the medians beside their aims. An aim is left out if the cohort's hours or seeds are too
// few. False if a median, the late earnings or the casual keeper's prospects or visits are out of
// bounds.
bool aims_judge(const struct cohort *cohort);
