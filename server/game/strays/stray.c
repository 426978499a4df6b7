#include "game/strays/stray.h"

#include "game/birds/new_bird.h"
#include "game/birds/perches.h"
#include "game/breeding/studbook.h"
#include "game/economy/goals.h"
#include "game/flying/lost.h"
#include "game/strays/lure.h"

#include <math.h>

static const struct {
    int young_days_least, young_days_most;
    int adult_days_least, adult_days_most;
    int percent_of_shop_stats;
    uint8_t condition;
    double ringed_share; // of arrivals
    int days_to_decide;  // on a ringed one that is caught
} rule = {
    .young_days_least = 160,
    .young_days_most = 330,
    .adult_days_least = 400,
    .adult_days_most = 900,
    .percent_of_shop_stats = 90,
    .condition = 70,
    .ringed_share = 0.05,
    .days_to_decide = 3,
};

static const struct {
    double base, per_intelligence, per_rarity_step, if_racing;
} wariness = {.base = 10, .per_intelligence = 0.3, .per_rarity_step = 14, .if_racing = 4};

// Of the waiting stray, as things stand.
static int32_t leaving_day(const struct loft *loft)
{
    bool at_the_trap = loft->attempt.bird == loft->stray.bird;
    return loft->stray.leaves_on_day + at_the_trap;
}

// A full loft never costs the keeper a bird of their own.
static bool waits_for_a_perch(const struct loft *loft)
{
    return loft_bird(loft, loft->stray.bird)->lost_on_day && perches_taken(loft) >= loft->perches;
}

enum stray_obstacle stray_obstacle_tomorrow(const struct loft *loft)
{
    if (!loft->has_trap)
        return STRAY_NO_TRAP;
    if (loft->stray.bird && (leaving_day(loft) > loft->day + 1 || waits_for_a_perch(loft)))
        return STRAY_ONE_WAITING;
    return STRAY_CAN_COME;
}

double stray_wariness(const struct bird *bird)
{
    const struct breed *breed = bird_breed(bird);
    double sum = wariness.base + wariness.per_intelligence * bird->stats[STAT_INTELLIGENCE] +
                 wariness.per_rarity_step * breed->rarity +
                 (breed->breed_class == CLASS_RACING ? wariness.if_racing : 0);
    return fmin(sum, WARINESS_MAX);
}

void stray_dismiss(struct loft *loft)
{
    struct bird *bird = loft_bird(loft, loft->stray.bird);
    if (bird->lost_on_day)
        loft_move_bird(loft, bird, BIRD_LOST);
    else
        loft_lose_bird(loft, bird, BIRD_FLOWN);
    loft->stray = (struct stray){0};
}

void stray_stay_on_if_no_perch(struct loft *loft)
{
    if (loft->stray.bird && loft->stray.leaves_on_day <= loft->day + 1 && waits_for_a_perch(loft))
        loft->stray.leaves_on_day = loft->day + 2;
}

void stray_leave_if_due(struct change *change)
{
    struct loft *loft = &change->loft;
    if (!loft->stray.bird || loft->day < leaving_day(loft))
        return;

    change_emit(change, EVENT_STRAY_LEFT, loft_bird(loft, loft->stray.bird));
    stray_dismiss(loft);
}

static breed_index roll_breed(const struct lure *lure, struct dice *dice)
{
    size_t rarity = dice_weighted(dice, lure->rarity_chances, RARITY_COUNT);
    double weights[BREED_COUNT];
    for (size_t i = 0; i < BREED_COUNT; i++)
        weights[i] = breeds[i].rarity == rarity ? lure->class_weights[breeds[i].breed_class] : 0;
    return (breed_index)dice_weighted(dice, weights, BREED_COUNT);
}

static int roll_age_days(const struct lure *lure, struct dice *dice)
{
    if (dice_chance(dice, lure->young_share))
        return dice_between(dice, rule.young_days_least, rule.young_days_most);
    return dice_between(dice, rule.adult_days_least, rule.adult_days_most);
}

static struct bird *add_stranger(struct change *change, const struct lure *lure, struct dice *dice)
{
    struct new_bird facts = {.origin = ORIGIN_STRAY, .bond = 0};
    facts.breed = roll_breed(lure, dice);
    facts.age_days = roll_age_days(lure, dice);
    facts.sex = genes_roll_sex(dice);

    struct bird *bird = new_bird_add(change, facts, dice);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        bird->stats[stat] = (uint8_t)((bird->stats[stat] * rule.percent_of_shop_stats + 50) / 100);
    return bird;
}

// A likeness of another keeper's lost bird, with an id of its own and no family. Or NULL.
static struct bird *roll_ringed(struct change *change)
{
    struct loft *loft = &change->loft;
    struct dice dice = dice_for(&loft->key, DICE_RINGED, 0, loft->day, 0);
    if (!change->find_lost_bird || !dice_chance(&dice, rule.ringed_share))
        return NULL;
    struct sighting seen = change->find_lost_bird(change->finder_context, dice_fraction(&dice));
    if (!seen.keeper_id)
        return NULL;

    loft->stray.ringed_bird = seen.bird.id;
    loft->stray.ringed_keeper = seen.keeper_id;
    struct bird *likeness = change_take_over_bird(change, &seen.bird, seen.keepers_day);
    likeness->id = ++change->last_bird_id;
    likeness->sire = likeness->dam = 0;
    return likeness;
}

void stray_roll(struct change *change, const struct flock *flock)
{
    struct loft *loft = &change->loft;
    if (!loft->has_trap || loft->stray.bird)
        return;
    struct lure lure = lure_of(flock);
    struct dice dice = dice_for(&loft->key, DICE_STRAY, 0, loft->day, 0);
    if (!dice_chance(&dice, lure.chance))
        return;

    struct bird *bird = lost_roll_familiar(loft);
    bird = bird ? bird : roll_ringed(change);
    bird = bird ? bird : add_stranger(change, &lure, &dice);
    bird->status = BIRD_STRAY;
    bird->condition = rule.condition;
    loft->stray.bird = bird->id;
    loft->stray.young = bird_age_days(bird, loft->day) < rule.adult_days_least;
    loft->stray.leaves_on_day = loft->day + lure.stay_days;
    change_emit(change, EVENT_STRAY_ARRIVED, bird);
}

void stray_be_caught(struct change *change)
{
    struct loft *loft = &change->loft;
    if (loft->stray.ringed_bird) {
        loft->stray.caught = true;
        loft->stray.leaves_on_day = loft->day + rule.days_to_decide;
        return;
    }

    struct bird *bird = loft_bird(loft, loft->stray.bird);
    int days_lost = bird->lost_on_day ? loft->day - bird->lost_on_day : 0;
    bird->status = BIRD_HOME;
    bird->lost_on_day = 0;
    loft->stray = (struct stray){0};
    loft->strays_caught++;
    change_emit(change, EVENT_STRAY_CAUGHT, bird)->amount = days_lost;

    goals_reach(change, GOAL_FIRST_CATCH);
    if (days_lost == 0)
        studbook_enter_catch(change, bird);
}
