#include "game/contests/heat.h"

#include "game/contests/discipline.h"

#include <assert.h>
#include <string.h>

static const char *const lofts[RIVAL_LOFTS] = {
    "Bell Tower Loft",   "Brewery Lane Loft",  "Canal Side Loft",  "Chapel Row Loft",
    "Coalyard Loft",     "Corn Market Loft",   "Foundry Loft",     "Gasworks Loft",
    "High Street Loft",  "Lock Keeper's Loft", "Mill Race Loft",   "Orchard Loft",
    "Railway Arch Loft", "Ropewalk Loft",      "Schoolhouse Loft", "Tannery Loft",
    "Tram Shed Loft",    "Watergate Loft",     "Weavers' Loft",    "Windy Ridge Loft",
};
static_assert((int)RIVAL_LOFTS >= HEAT_SIZE, "no loft has two birds in a heat");

// None is a name that a keeper's bird comes with.
static const char *const names[] = {
    "Admiral",  "Arrow",   "Aurora",  "Banner",  "Baron",   "Beacon",  "Bishop",  "Blaze",
    "Bugle",    "Cadet",   "Captain", "Caspian", "Clipper", "Compass", "Consul",  "Corsair",
    "Countess", "Courier", "Dancer",  "Dart",    "Duchess", "Empress", "Envoy",   "Fable",
    "Galleon",  "Glory",   "Herald",  "Hussar",  "Jubilee", "Lancer",  "Laurel",  "Major",
    "Mariner",  "Mercury", "Meteor",  "Monarch", "Nomad",   "Pilgrim", "Pilot",   "Ranger",
    "Regent",   "Rocket",  "Scout",   "Sultan",  "Tempest", "Trooper", "Venture", "Voyager",
};
static_assert(ARRAY_LENGTH(names) >= 2 * HEAT_SIZE, "a name must be free for the last rival");

enum { BREEDS_OF_A_CONTEST = 3 };

static const char *const rival_breeds[CONTEST_COUNT][BREEDS_OF_A_CONTEST] = {
    [CONTEST_CLUB] = {"racing_homer", "racing_homer", "antwerp_smerle"},
    [CONTEST_REGIONAL] = {"racing_homer", "antwerp_smerle", "liege_homer"},
    [CONTEST_NATIONAL] = {"racing_homer", "liege_homer", "dragoon"},
    [CONTEST_CLASSIC] = {"racing_homer", "english_carrier", "janssen_homer"},
    [CONTEST_SHOW] = {"english_fantail", "modena", "african_owl"},
};

static bool has_name(const struct runner *runners, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(runners[i].name, name) == 0)
            return true;
    }
    return false;
}

// One that no other bird of the heat has, so that a watcher can tell them apart.
static const char *roll_free_name(const struct heat *heat, const struct runner *rivals,
                                  size_t count, struct dice *dice)
{
    const char *name;
    do
        name = names[dice_between(dice, 0, ARRAY_LENGTH(names) - 1)];
    while (has_name(heat->runners, heat->count, name) || has_name(rivals, count, name));
    return name;
}

static void begin_rival(const struct dice_key *realm_key, size_t loft, struct runner *rival)
{
    struct dice of_loft = dice_for(realm_key, DICE_ADDRESS, 0, (int32_t)loft, 0);
    *rival = (struct runner){.loft = race_roll_position(&of_loft)};
    stpcpy(rival->keeper, lofts[loft]);
}

static void roll_breed_and_sex(enum contest_kind contest, struct bird *bird, struct dice *dice)
{
    const char *breed = rival_breeds[contest][dice_between(dice, 0, BREEDS_OF_A_CONTEST - 1)];
    bird->breed = vocabulary_find(&breed_words, breed);
    bird->sex = genes_roll_sex(dice);
}

double rivals_roll(const struct dice_key *realm_key, const struct heat *heat, int number,
                   struct runner *rivals, size_t count)
{
    struct runner *rival = &rivals[count];
    struct dice of_heat = dice_for(realm_key, DICE_RIVAL, heat->id, 0, HEAT_SIZE);
    size_t loft = (size_t)dice_between(&of_heat, 0, ARRAY_LENGTH(lofts) - 1);
    begin_rival(realm_key, (loft + (size_t)number) % ARRAY_LENGTH(lofts), rival);

    const struct contest *contest = &contests[heat->contest];
    struct dice dice = dice_for(realm_key, DICE_RIVAL, heat->id, 0, number);
    double merit_and_luck = dice_normal(&dice, contest->rivals_mean, contest->rivals_deviation);
    stpcpy(rival->name, roll_free_name(heat, rivals, count, &dice));

    struct bird *bird = &rival->bird;
    roll_breed_and_sex(heat->contest, bird, &dice);
    discipline_of(heat->contest)->dress_rival(realm_key, heat, merit_and_luck, bird, &dice);
    return merit_and_luck;
}

// The names are taken in turn from one by chance, so that no two are the same.
void rivals_roll_for_derby(const struct dice_key *realm_key, int32_t season, int loft,
                           struct runner *rival, struct dice *dice)
{
    begin_rival(realm_key, (size_t)loft, rival);
    struct dice of_derby = dice_for(realm_key, DICE_DERBY_RIVAL, 0, season, RIVAL_LOFTS);
    size_t first = (size_t)dice_between(&of_derby, 0, ARRAY_LENGTH(names) - 1);
    stpcpy(rival->name,
           names[(first + (size_t)loft * ARRAY_LENGTH(names) / RIVAL_LOFTS) % ARRAY_LENGTH(names)]);

    struct bird *bird = &rival->bird;
    roll_breed_and_sex(CONTEST_NATIONAL, bird, dice);
    bird->genes = genes_draw(&bird_breed(bird)->genes, bird->sex, dice);
}
