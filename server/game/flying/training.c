#include "game/flying/flock.h"

static const struct {
    double chance, chance_in_company;
    size_t company;
    enum stat_kind stats[2];
} rule = {
    .chance = 0.30,
    .chance_in_company = 0.40,
    .company = 3,
    .stats = {STAT_NAVIGATION, STAT_STAMINA},
};

double training_chance(const struct loft *loft)
{
    size_t outside_count = 0;
    FOR_EACH_BIRD (bird, loft)
        outside_count += bird->status == BIRD_OUTSIDE;
    return outside_count >= rule.company ? rule.chance_in_company : rule.chance;
}

static void train(struct change *change, struct bird *bird, int tick, double chance)
{
    struct dice dice = dice_for(&change->loft.key, DICE_TRAINING, bird->id, change->loft.day, tick);
    for (size_t i = 0; i < ARRAY_LENGTH(rule.stats); i++) {
        enum stat_kind stat = rule.stats[i];
        change->training_rolls++;
        if (dice_chance(&dice, chance) && bird->stats[stat] < bird->potentials[stat]) {
            bird->stats[stat]++;
            change_emit(change, EVENT_TRAINING, bird)->detail = vocabulary_word(&stat_words, stat);
        }
    }
}

void training_tick(struct change *change, int tick)
{
    double chance = training_chance(&change->loft);
    FOR_EACH_BIRD (bird, &change->loft) {
        if (bird->status == BIRD_OUTSIDE)
            train(change, bird, tick, chance);
    }
}
