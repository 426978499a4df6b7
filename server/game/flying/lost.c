#include "game/flying/lost.h"

#include "game/birds/perches.h"

static const struct {
    double navigation_share;                   // of homing; intelligence is the rest
    double walk_in_chance, walk_in_per_homing; // each night
    uint8_t walk_in_condition;
    double familiar_share; // of arrivals
} rule = {
    .navigation_share = 0.7,
    .walk_in_chance = 0.06,
    .walk_in_per_homing = 0.0015,
    .walk_in_condition = 50,
    .familiar_share = 0.05,
};

double lost_homing(const struct bird *bird)
{
    return rule.navigation_share * bird->stats[STAT_NAVIGATION] +
           (1 - rule.navigation_share) * bird->stats[STAT_INTELLIGENCE];
}

static int days_lost(const struct loft *loft, const struct bird *bird)
{
    return loft->day - bird->lost_on_day;
}

bool lost_may_walk_in(const struct loft *loft, const struct bird *bird)
{
    return days_lost(loft, bird) < WALK_IN_DAYS;
}

static void come_in(struct bird *bird)
{
    bird->status = BIRD_HOME;
    bird->lost_on_day = 0;
    bird->found = false;
    bird->condition = rule.walk_in_condition;
}

static bool has_a_perch(const struct loft *loft)
{
    return perches_are_free(loft, 1, &(struct refusal){0});
}

void lost_send_home(struct change *change, struct bird *bird)
{
    bird->found = true;
    if (has_a_perch(&change->loft))
        come_in(bird);
}

static bool walks_in(const struct loft *loft, const struct bird *bird)
{
    if (bird->found)
        return has_a_perch(loft);
    int days = days_lost(loft, bird);
    struct dice dice = dice_for(&loft->key, DICE_WALK_IN, bird->id, loft->day, 0);
    return days >= 1 && days <= WALK_IN_DAYS &&
           dice_chance(&dice, rule.walk_in_chance + rule.walk_in_per_homing * lost_homing(bird));
}

static void let_walk_in(struct change *change, struct bird *bird)
{
    if (!walks_in(&change->loft, bird))
        return;
    change_emit(change, EVENT_WALKED_IN, bird)->amount = days_lost(&change->loft, bird);
    come_in(bird);
}

static bool is_missing(const struct bird *bird)
{
    return bird->status == BIRD_LOST && !bird->found;
}

static void give_up(struct change *change, struct bird *bird)
{
    change_emit(change, EVENT_GONE, bird);
    loft_lose_bird(&change->loft, bird, BIRD_GONE);
}

// The bird lost longest, if the loft has more long-lost ones than it can remember.
static struct bird *one_too_many(const struct loft *loft)
{
    int count = 0;
    struct bird *longest = NULL;
    FOR_EACH_BIRD (bird, loft) {
        if (!bird->lost_on_day || bird->departed_on_day || lost_may_walk_in(loft, bird))
            continue;
        count++;
        if (is_missing(bird) && (!longest || bird->lost_on_day < longest->lost_on_day))
            longest = bird;
    }
    return count > LONG_LOST_MAX ? longest : NULL;
}

void lost_overnight(struct change *change)
{
    struct loft *loft = &change->loft;
    FOR_EACH_BIRD (bird, loft) {
        if (is_missing(bird))
            let_walk_in(change, bird);
        if (is_missing(bird) && !lost_may_walk_in(loft, bird) &&
            bird_age_days(bird, loft->day) >= RETIREMENT_AGE_DAYS)
            give_up(change, bird);
    }
    // Second, since those were owed their perches.
    FOR_EACH_BIRD (bird, loft) {
        if (bird->found)
            let_walk_in(change, bird);
    }
    for (struct bird *bird; (bird = one_too_many(loft));)
        give_up(change, bird);
}

struct bird *lost_roll_familiar(struct loft *loft)
{
    struct bird *candidates[LOFT_BIRDS_MAX];
    int count = 0;
    FOR_EACH_BIRD (bird, loft) {
        if (is_missing(bird) && days_lost(loft, bird) >= FAMILIAR_AFTER_DAYS)
            candidates[count++] = bird;
    }
    struct dice dice = dice_for(&loft->key, DICE_FAMILIAR, 0, loft->day, 0);
    if (count == 0 || !dice_chance(&dice, rule.familiar_share))
        return NULL;
    return candidates[dice_between(&dice, 0, count - 1)];
}
