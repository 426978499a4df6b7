#include "game/contests/show.h"

#include "game/contests/contests.h"

#include <math.h>

static const struct {
    double per_quality, per_type, per_condition, per_trait;
    double luck_deviation;
    int rival_condition_least, rival_quality_least, rival_quality_usual;
} rule = {
    .per_quality = 0.25,
    .per_type = 0.25,
    .per_condition = 0.2,
    .per_trait = 10,
    .luck_deviation = 3,
    .rival_condition_least = 85,
    .rival_quality_least = 40,
    .rival_quality_usual = 72,
};

word_set show_standard(const struct dice_key *realm_key, int32_t season)
{
    struct dice dice = dice_for(realm_key, DICE_STANDARD, 0, season, 0);
    return traits_roll(ALL_TRAITS, STANDARD_TRAITS, &dice);
}

word_set show_standard_at(const struct dice_key *realm_key, int64_t starts_ms)
{
    return show_standard(realm_key, season_at(starts_ms));
}

struct marks show_marks(word_set standard, const struct bird *bird)
{
    struct marks marks = {.quality = bird->show_quality * rule.per_quality,
                          .type = bird->type * rule.per_type,
                          .condition = bird->condition * rule.per_condition};
    marks.traits_met = standard & traits_shown(&bird->genes);
    marks.traits = word_set_count(marks.traits_met) * rule.per_trait;
    return marks;
}

double show_merit(const struct marks *marks)
{
    return marks->quality + marks->type + marks->condition + marks->traits;
}

double show_roll_luck(struct dice *dice)
{
    return dice_normal(dice, 0, rule.luck_deviation);
}

void show_dress_rival(word_set standard, double score, struct bird *rival, struct dice *dice)
{
    rival->condition = (uint8_t)dice_between(dice, rule.rival_condition_least, SCORE_MAX);
    double left = score - show_roll_luck(dice) - rival->condition * rule.per_condition;

    double per_point = rule.per_quality + rule.per_type; // a rival has as much of each
    double enough = rule.rival_quality_usual * per_point + rule.per_trait / 2;
    int first = dice_between(dice, 0, TRAIT_COUNT - 1);
    for (int i = 0; i < TRAIT_COUNT && left > enough; i++) {
        int trait = (first + i) % TRAIT_COUNT;
        if (!word_set_has(standard, trait))
            continue;
        traits_give(&rival->genes, word_set_of(trait));
        left -= rule.per_trait;
    }
    rival->show_quality = rival->type =
        (uint8_t)fmin(fmax(round(left / per_point), rule.rival_quality_least), SCORE_MAX);
}
