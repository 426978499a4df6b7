#include "game/birds/new_bird.h"

#include "game/birds/names.h"
#include "game/breeding/blood.h"
#include "game/breeding/knowledge.h"
#include "game/core/calendar.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const struct {
    int potential_above_least, potential_above_most, potential_max;
    double quality_least, quality_peak, quality_most;
} rule = {
    .potential_above_least = 8,
    .potential_above_most = 18,
    .potential_max = 95,
    .quality_least = 40,
    .quality_peak = 64,
    .quality_most = 100,
};

// Country, the last two digits of the year of hatching, and a serial unique in the realm.
static void put_on_ring(struct bird *bird)
{
    int year = (bird->hatched_on_day - 1 + 100 * YEAR_DAYS) / YEAR_DAYS + 1;
    snprintf(bird->ring, sizeof bird->ring, "%.2s %02u %06" PRIu64, bird_breed(bird)->ring_country,
             (unsigned)year % 100, (uint64_t)bird->id % 100000000000000);
}

static struct bird *add_blank(struct change *change, struct new_bird facts, struct dice *dice)
{
    const char *name = names_roll_unused(&change->loft, dice);
    struct bird *bird = change_add_bird(change);
    bird->name = name;
    bird->sex = facts.sex;
    bird->origin = facts.origin;
    bird->status = BIRD_HOME;
    bird->hatched_on_day = change->loft.day - facts.age_days;
    bird->bond = facts.bond;
    bird->condition = SCORE_MAX;
    bird->show_quality = (uint8_t)lround(
        dice_triangular(dice, rule.quality_least, rule.quality_peak, rule.quality_most));
    return bird;
}

struct bird *new_bird_add(struct change *change, struct new_bird facts, struct dice *dice)
{
    const struct breed *breed = &breeds[facts.breed];
    struct bird *bird = add_blank(change, facts, dice);
    bird->breed = facts.breed;
    bird->type = bird->show_quality;
    put_on_ring(bird);
    bird->genes = genes_draw(&breed->genes, facts.sex, dice);
    knowledge_of_new_bird(bird);

    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int above = dice_between(dice, rule.potential_above_least, rule.potential_above_most);
        bird->stats[stat] = breed->stats[stat];
        bird->potentials[stat] = (uint8_t)fmin(breed->stats[stat] + above, rule.potential_max);
    }
    return bird;
}

struct bird *new_bird_add_chick(struct change *change, struct new_bird facts,
                                const struct bird *sire, const struct bird *dam, struct dice *dice)
{
    struct bird *chick = add_blank(change, facts, dice);
    chick->sire = sire->id;
    chick->dam = dam->id;
    blood_inherit(chick, sire, dam);
    put_on_ring(chick);
    chick->genes = genes_inherit(&sire->genes, &dam->genes, chick->sex, dice);
    knowledge_of_egg(chick, sire, dam);
    return chick;
}
