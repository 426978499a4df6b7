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

// Country, the last two digits of the year of hatching, and a serial. That is the bird's id, or for
// one of the computer's a number with a letter before it.
static void put_on_ring(struct bird *bird, int computers_serial)
{
    int year = (bird->hatched_on_day - 1 + 100 * YEAR_DAYS) / YEAR_DAYS + 1;
    uint64_t serial = bird->id ? (uint64_t)bird->id % 100000000000000 : (uint16_t)computers_serial;
    snprintf(bird->ring, sizeof bird->ring,
             bird->id ? "%.2s %02u %06" PRIu64 : "%.2s %02u T%05" PRIu64,
             bird_breed(bird)->ring_country, (unsigned)year % 100, serial);
}

// It has no id yet.
static struct bird blank(const struct loft *loft, struct new_bird facts, struct dice *dice)
{
    struct bird bird = {
        .name = names_roll_unused(loft, dice),
        .sex = facts.sex,
        .origin = facts.origin,
        .status = BIRD_HOME,
        .hatched_on_day = loft->day - facts.age_days,
        .bond = facts.bond,
        .condition = SCORE_MAX,
    };
    bird.show_quality = (uint8_t)lround(
        dice_triangular(dice, rule.quality_least, rule.quality_peak, rule.quality_most));
    return bird;
}

static struct bird *add_blank(struct change *change, struct new_bird facts, struct dice *dice)
{
    struct bird made = blank(&change->loft, facts, dice);
    struct bird *bird = change_add_bird(change);
    made.id = bird->id;
    *bird = made;
    return bird;
}

static void give_breed(struct bird *bird, breed_index index, struct dice *dice)
{
    const struct breed *breed = &breeds[index];
    bird->breed = index;
    bird->type = bird->show_quality;
    bird->genes = genes_draw(&breed->genes, bird->sex, dice);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int above = dice_between(dice, rule.potential_above_least, rule.potential_above_most);
        bird->stats[stat] = breed->stats[stat];
        bird->potentials[stat] = (uint8_t)fmin(breed->stats[stat] + above, rule.potential_max);
    }
}

struct bird *new_bird_add(struct change *change, struct new_bird facts, struct dice *dice)
{
    struct bird *bird = add_blank(change, facts, dice);
    give_breed(bird, facts.breed, dice);
    put_on_ring(bird, 0);
    knowledge_of_new_bird(bird);
    return bird;
}

struct bird new_bird_of_computer(const struct loft *loft, struct new_bird facts, int serial,
                                 struct dice *dice)
{
    struct bird bird = blank(loft, facts, dice);
    give_breed(&bird, facts.breed, dice);
    put_on_ring(&bird, serial);
    return bird;
}

struct bird *new_bird_add_chick(struct change *change, struct new_bird facts,
                                const struct bird *sire, const struct bird *dam, struct dice *dice)
{
    struct bird *chick = add_blank(change, facts, dice);
    chick->sire = sire->id;
    chick->dam = dam->id;
    blood_inherit(chick, sire, dam);
    put_on_ring(chick, 0);
    chick->genes = genes_inherit(&sire->genes, &dam->genes, chick->sex, dice);
    knowledge_of_egg(chick, sire, dam);
    return chick;
}
