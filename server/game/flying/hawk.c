#include "game/flying/hawk.h"

#include "game/flying/routine.h"

#include <math.h>

static const struct {
    double visit_chance;
    double ease_least, fancy_weight;
    double catch_per_ease, catch_least, catch_most;
    int escort_stats_above;
    double escort_factor;
    double medium_from, high_from;
} rule = {
    .visit_chance = 1.0 / 60,
    .ease_least = 0.1,
    .fancy_weight = 1.5,
    .catch_per_ease = 0.10,
    .catch_least = 0.02,
    .catch_most = 0.20,
    .escort_stats_above = 70,
    .escort_factor = 0.6,
    .medium_from = 0.07,
    .high_from = 0.12,
};

static double ease(const struct bird *bird)
{
    int lacking = 2 * SCORE_MAX - bird->stats[STAT_SPEED] - bird->stats[STAT_NAVIGATION];
    return fmax(lacking / (double)SCORE_MAX, rule.ease_least);
}

static double weight(const struct bird *bird)
{
    return ease(bird) * (bird_breed(bird)->breed_class == CLASS_FANCY ? rule.fancy_weight : 1);
}

static double catch_chance(const struct bird *bird, bool escort)
{
    double alone = fmin(fmax(rule.catch_per_ease * ease(bird), rule.catch_least), rule.catch_most);
    return alone * (escort ? rule.escort_factor : 1);
}

static enum hawk_risk risk(double catch_per_visit)
{
    // Rounded, so that a sum that should be exactly on a threshold does not fall a hair below it.
    double rounded = round(catch_per_visit * 1e9) / 1e9;
    if (rounded >= rule.high_from)
        return HAWK_RISK_HIGH;
    return rounded >= rule.medium_from ? HAWK_RISK_MEDIUM : HAWK_RISK_LOW;
}

bool hawk_is_escort(const struct bird *bird)
{
    return bird->stats[STAT_SPEED] > rule.escort_stats_above &&
           bird->stats[STAT_POWER] > rule.escort_stats_above;
}

static double visit_chance(const struct flock *flock)
{
    return flock->count ? rule.visit_chance : 0;
}

void hawk_odds_of(const struct flock *flock, struct hawk_odds *odds)
{
    odds->visit_chance = visit_chance(flock);
    odds->escort = false;
    double total_weight = 0;
    for (size_t i = 0; i < flock->count; i++) {
        odds->escort = odds->escort || hawk_is_escort(flock->birds[i]);
        odds->weights[i] = weight(flock->birds[i]);
        total_weight += odds->weights[i];
    }

    odds->catch_per_visit = 0;
    for (size_t i = 0; i < flock->count; i++) {
        odds->picked[i] = odds->weights[i] / total_weight;
        odds->caught[i] = catch_chance(flock->birds[i], odds->escort);
        odds->catch_per_visit += odds->picked[i] * odds->caught[i];
    }
    odds->risk = risk(odds->catch_per_visit);
}

void hawk_roll(struct change *change, const struct flock *flock)
{
    struct dice dice = dice_for(&change->loft.key, DICE_HAWK, 0, change->loft.day, 0);
    if (!dice_chance(&dice, visit_chance(flock)))
        return;

    struct hawk_odds odds;
    hawk_odds_of(flock, &odds);
    size_t picked = dice_weighted(&dice, odds.weights, flock->count);
    struct bird *prey = flock->birds[picked];
    bool caught = dice_chance(&dice, odds.caught[picked]);
    change_emit(change, EVENT_HAWK, prey)->detail = caught ? "killed" : "escaped";
    if (caught) {
        loft_lose_bird(&change->loft, prey, BIRD_DEAD);
        routine_pause(&change->loft);
    }
}
