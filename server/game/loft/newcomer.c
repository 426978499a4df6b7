#include "game/loft/newcomer.h"

#include "game/loft/breeding/blood.h"
#include "game/loft/breeding/knowledge.h"
#include "game/loft/calendar.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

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

// More than a loft can hold, so that one is always free.
static const char *const names[] = {
    "Acorn",    "Alder",  "Apricot",  "Ash",      "Barley",  "Basil",    "Biscuit", "Bramble",
    "Breeze",   "Button", "Caper",    "Chestnut", "Chimney", "Cinder",   "Clove",   "Clover",
    "Cobble",   "Comet",  "Cricket",  "Crumb",    "Damson",  "Dapple",   "Domino",  "Drizzle",
    "Dumpling", "Echo",   "Ember",    "Fennel",   "Fern",    "Fig",      "Flint",   "Flurry",
    "Gable",    "Ginger", "Gust",     "Hazel",    "Heather", "Inkwell",  "Ivy",     "Juniper",
    "Kettle",   "Lentil", "Linden",   "Maple",    "Marble",  "Marzipan", "Millet",  "Mistral",
    "Mitten",   "Moss",   "Muffin",   "Nimbus",   "Nutmeg",  "Oat",      "Olive",   "Opal",
    "Parsley",  "Pebble", "Pepper",   "Pewter",   "Pickle",  "Pip",      "Plum",    "Poppy",
    "Puddle",   "Quill",  "Quince",   "Radish",   "Rafter",  "Rowan",    "Rusk",    "Saffron",
    "Sage",     "Scone",  "Sixpence", "Slate",    "Smudge",  "Sorrel",   "Sprig",   "Steeple",
    "Tansy",    "Teasel", "Thimble",  "Thistle",  "Tinder",  "Toffee",   "Truffle", "Tuppence",
    "Velvet",   "Waffle", "Walnut",   "Whistle",  "Willow",  "Wisp",     "Yarrow",  "Zephyr",
};
static_assert(ARRAY_LENGTH(names) > LOFT_BIRDS_MAX, "a name must be free");

static bool name_is_taken(const struct loft *loft, const char *name)
{
    FOR_EACH_BIRD (bird, loft) {
        if (strcmp(bird->name, name) == 0)
            return true;
    }
    return false;
}

const char *newcomer_roll_name(struct dice *dice)
{
    return names[dice_between(dice, 0, ARRAY_LENGTH(names) - 1)];
}

static const char *roll_free_name(const struct loft *loft, struct dice *dice)
{
    size_t index = (size_t)dice_between(dice, 0, ARRAY_LENGTH(names) - 1);
    while (name_is_taken(loft, names[index]))
        index = (index + 1) % ARRAY_LENGTH(names);
    return names[index];
}

// Country, the last two digits of the year of hatching, and a serial unique in the realm.
static void put_on_ring(struct bird *bird)
{
    int year = (bird->hatched_on_day - 1 + 100 * YEAR_DAYS) / YEAR_DAYS + 1;
    snprintf(bird->ring, sizeof bird->ring, "%.2s %02u %06" PRIu64, bird_breed(bird)->ring_country,
             (unsigned)year % 100, (uint64_t)bird->id % 100000000000000);
}

static struct bird *add_blank(struct change *change, struct newcomer newcomer, struct dice *dice)
{
    const char *name = roll_free_name(&change->loft, dice);
    struct bird *bird = change_add_bird(change);
    bird->name = name;
    bird->sex = newcomer.sex;
    bird->origin = newcomer.origin;
    bird->status = BIRD_HOME;
    bird->hatched_on_day = change->loft.day - newcomer.age_days;
    bird->bond = newcomer.bond;
    bird->condition = SCORE_MAX;
    bird->show_quality = (uint8_t)lround(
        dice_triangular(dice, rule.quality_least, rule.quality_peak, rule.quality_most));
    return bird;
}

struct bird *newcomer_add(struct change *change, struct newcomer newcomer, struct dice *dice)
{
    const struct breed *breed = &breeds[newcomer.breed];
    struct bird *bird = add_blank(change, newcomer, dice);
    bird->breed = newcomer.breed;
    put_on_ring(bird);
    bird->genes = genes_draw(&breed->genes, newcomer.sex, dice);
    knowledge_of_newcomer(bird);

    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int above = dice_between(dice, rule.potential_above_least, rule.potential_above_most);
        bird->stats[stat] = breed->stats[stat];
        bird->potentials[stat] = (uint8_t)fmin(breed->stats[stat] + above, rule.potential_max);
    }
    return bird;
}

struct bird *newcomer_add_chick(struct change *change, struct newcomer newcomer,
                                const struct bird *sire, const struct bird *dam, struct dice *dice)
{
    struct bird *chick = add_blank(change, newcomer, dice);
    chick->sire = sire->id;
    chick->dam = dam->id;
    blood_inherit(chick, sire, dam);
    put_on_ring(chick);
    chick->genes = genes_inherit(&sire->genes, &dam->genes, chick->sex, dice);
    knowledge_of_egg(chick, sire, dam);
    return chick;
}
