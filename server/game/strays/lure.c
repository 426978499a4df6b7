#include "game/strays/lure.h"

#include <math.h>
#include <stdlib.h>

static const struct {
    double next_bird_counts; // of the one before it, within a role
    double plain_alone, plain_per_extra_bird, plain_max;
    double lure_that_doubles;
    double mixed_flock;
    double chance_max;
} arrival = {
    .next_bird_counts = 0.7,
    .plain_alone = 0.10,
    .plain_per_extra_bird = 0.02,
    .plain_max = 0.25,
    .lure_that_doubles = 8,
    .mixed_flock = 1.25,
    .chance_max = 0.55,
};

static const struct {
    int days, days_with_anchor, anchor_stamina;
} stay = {.days = 2, .days_with_anchor = 3, .anchor_stamina = 70};

static const struct {
    double shift_per_pull, shift_max;
    struct {
        double points;         // of 100; common has what the others leave
        double share_of_shift; // added
        double boost;          // multiplies by up to 1 + boost
    } steps[RARITY_COUNT];
} rarity = {
    .shift_per_pull = 3,
    .shift_max = 12,
    .steps[RARITY_UNCOMMON] = {25, .share_of_shift = 0.50},
    .steps[RARITY_RARE] = {10, .share_of_shift = 0.35},
    .steps[RARITY_EPIC] = {4, .share_of_shift = 0.15},
    .steps[RARITY_LEGENDARY] = {0.8, .boost = 0.5},
    .steps[RARITY_MYTHIC] = {0.2, .boost = 0.5},
};

static const struct {
    double racing, per_pull, max;
} class_weight = {.racing = 0.35, .per_pull = 0.25, .max = 2};

static const struct {
    double share, per_roller_pull, extra_max;
} young = {.share = 0.65, .per_roller_pull = 0.05, .extra_max = 0.15};

static const struct {
    double base, per_stamina, per_navigation, per_power, per_show_quality;
} pull_rules[ROLE_COUNT] = {
    [ROLE_ANCHOR] = {1.0, .per_stamina = 0.01},
    [ROLE_HIGH_FLYER] = {0.8, .per_stamina = 0.005, .per_navigation = 0.005},
    [ROLE_ROLLER] = {0.8, .per_power = 0.01},
    [ROLE_SHOW] = {0.0, .per_show_quality = 0.02},
};

static const double pull_at_no_condition = 0.5;

static double bird_pull(const struct bird *bird, enum role role)
{
    double pull = pull_rules[role].base + pull_rules[role].per_stamina * bird->stats[STAT_STAMINA] +
                  pull_rules[role].per_navigation * bird->stats[STAT_NAVIGATION] +
                  pull_rules[role].per_power * bird->stats[STAT_POWER] +
                  pull_rules[role].per_show_quality * bird->show_quality;
    return pull * (pull_at_no_condition + (1 - pull_at_no_condition) * bird->condition / SCORE_MAX);
}

static int strongest_first(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a < b) - (a > b);
}

static double role_pull(const struct flock *flock, enum role role)
{
    double pulls[PERCHES_MAX];
    size_t count = 0;
    for (size_t i = 0; i < flock->count; i++) {
        if (bird_has_role(flock->birds[i], role))
            pulls[count++] = bird_pull(flock->birds[i], role);
    }
    qsort(pulls, count, sizeof *pulls, strongest_first);

    double total = 0;
    double weight = 1;
    for (size_t i = 0; i < count; i++) {
        total += weight * pulls[i];
        weight *= arrival.next_bird_counts;
    }
    return total;
}

static bool has_class(const struct flock *flock, enum breed_class breed_class)
{
    for (size_t i = 0; i < flock->count; i++) {
        if (bird_breed(flock->birds[i])->breed_class == breed_class)
            return true;
    }
    return false;
}

static int stay_days(const struct flock *flock)
{
    for (size_t i = 0; i < flock->count; i++) {
        const struct bird *bird = flock->birds[i];
        if (bird_has_role(bird, ROLE_ANCHOR) && bird->stats[STAT_STAMINA] >= stay.anchor_stamina)
            return stay.days_with_anchor;
    }
    return stay.days;
}

static void set_chance(struct lure *lure, const struct flock *flock)
{
    if (flock->count > 0) {
        double extra = arrival.plain_per_extra_bird * (double)(flock->count - 1);
        lure->plain_chance = fmin(arrival.plain_alone + extra, arrival.plain_max);
    }
    lure->lure_factor = 1 + fmin(lure->total / arrival.lure_that_doubles, 1);
    bool mixed = has_class(flock, CLASS_FLYING) && has_class(flock, CLASS_FANCY);
    lure->mixed_factor = mixed ? arrival.mixed_flock : 1;

    double chance = lure->plain_chance * lure->lure_factor * lure->mixed_factor;
    lure->capped = chance > arrival.chance_max;
    lure->chance = fmin(chance, arrival.chance_max);
}

static void set_rarity_chances(struct lure *lure)
{
    double pull = lure->pulls[ROLE_HIGH_FLYER] + lure->pulls[ROLE_SHOW];
    double shift = fmin(rarity.shift_per_pull * pull, rarity.shift_max);

    double common_points = 100;
    for (int step = RARITY_UNCOMMON; step < RARITY_COUNT; step++) {
        double points = rarity.steps[step].points + rarity.steps[step].share_of_shift * shift;
        points *= 1 + rarity.steps[step].boost * shift / rarity.shift_max;
        lure->rarity_chances[step] = points / 100;
        common_points -= points;
    }
    lure->rarity_chances[RARITY_COMMON] = common_points / 100;
}

static double weight_for_pull(double pull)
{
    return fmin(1 + class_weight.per_pull * pull, class_weight.max);
}

struct lure lure_of(const struct flock *flock)
{
    struct lure lure = {.stay_days = stay_days(flock)};
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        lure.pulls[role] = role_pull(flock, role);
        lure.total += lure.pulls[role];
    }
    set_chance(&lure, flock);
    set_rarity_chances(&lure);

    const double *pulls = lure.pulls;
    lure.class_weights[CLASS_RACING] = class_weight.racing;
    lure.class_weights[CLASS_FLYING] = weight_for_pull(pulls[ROLE_ROLLER] + pulls[ROLE_ANCHOR]);
    lure.class_weights[CLASS_FANCY] = weight_for_pull(pulls[ROLE_SHOW]);
    lure.young_share =
        young.share + fmin(young.per_roller_pull * pulls[ROLE_ROLLER], young.extra_max);
    return lure;
}
