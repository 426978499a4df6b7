#include "game/street/computer_lofts.h"

#include "game/birds/new_bird.h"
#include "game/core/calendar.h"
#include "game/street/mix.h"

#include <math.h>

static const struct {
    int strength_least, strength_most, call_spread;
    double habit_chance;
    double flying_chance; // in each of a loft's days
    int flock_least, flock_most;
    int age_days_least, age_days_most;
    int serial_most; // of a ring
} rule = {
    .strength_least = 60,
    .strength_most = 100,
    .call_spread = 10,
    .habit_chance = 0.5,
    .flying_chance = 0.4,
    .flock_least = KIT_BIRDS_MAX,
    .flock_most = 12,
    .age_days_least = 60,
    .age_days_most = 300,
    .serial_most = 9999,
};

enum { BREEDS_FANCIED = 3 };

// In the order of the townsfolk. The breeds are all common ones.
// clang-format off
static const struct {
    const char *paint;
    const char *breeds[BREEDS_FANCIED];
    const char *manner;
} fanciers[TOWNSFOLK_COUNT] = {
    {"rose_paint", {"modena", "flying_tippler", "birmingham_roller"},
     "Calls her birds down with a tea towel and yesterday's crusts."},
    {NULL, {"birmingham_roller", "west_of_england_tumbler", "racing_homer"},
     "Flies before school, with a football scarf tied to a broom."},
    {"sky_paint", {"racing_homer", "flying_tippler", "budapest_highflyer"},
     "Likes a regular round, and has never been known to miss a house."},
    {"sage_paint", {"english_fantail", "flying_tippler", "west_of_england_tumbler"},
     "Waves a bean pole, slowly, and lets things take their time."},
    {NULL, {"flying_tippler", "racing_homer", "budapest_highflyer"},
     "Reads the wind off the river, and says nothing about it."},
    {"rose_paint", {"nun", "helmet", "birmingham_roller"},
     "Cares less who wins than how it looks against the clouds."},
    {NULL, {"birmingham_roller", "english_fantail", "west_of_england_tumbler"},
     "Wants you to watch his other hand."},
    {"sage_paint", {"budapest_highflyer", "helmet", "racing_homer"},
     "Times every turn with a stopwatch, and writes it down."},
    {NULL, {"norwich_cropper", "modena", "west_of_england_tumbler"},
     "Can be heard calling her flock from three streets away."},
    {"sky_paint", {"english_fantail", "norwich_cropper", "budapest_highflyer"},
     "Gives the orders from a chair, and a footman waves the flag."},
    {"sage_paint", {"nun", "budapest_highflyer", "birmingham_roller"},
     "Has a new theory every week, and tests it on the neighbours."},
    {"sky_paint", {"racing_homer", "budapest_highflyer", "flying_tippler"},
     "Signals with real flags, and expects them to be obeyed."},
};
// clang-format on

// What is rolled for a roof. It is the dice's step, with the roof.
enum roll { ROLL_STRENGTHS, ROLL_HABIT, ROLL_BIRDS, ROLL_FLYING, ROLL_KEEPERS };

static struct dice dice_of(struct computer_loft loft, enum roll roll, int32_t occasion)
{
    return dice_for(loft.realm_key, DICE_STREET, loft.street_id, occasion,
                    (int)roll * STREET_ROOFS + loft.roof);
}

// The townsfolk are shuffled for each street, and take its roofs in that order.
static int townsperson_of(struct computer_loft loft)
{
    int roof = loft.roof, order[TOWNSFOLK_COUNT], chosen = 0;
    loft.roof = 0;
    struct dice dice = dice_of(loft, ROLL_KEEPERS, 0);
    for (int i = 0; i < TOWNSFOLK_COUNT; i++)
        order[i] = i;
    for (int i = 0; i <= roof; i++) {
        int place = dice_between(&dice, i, TOWNSFOLK_COUNT - 1);
        chosen = order[place];
        order[place] = order[i];
    }
    return chosen;
}

struct street_keeper computer_loft_keeper(struct computer_loft loft)
{
    int person = townsperson_of(loft);
    return (struct street_keeper){
        .roof = loft.roof,
        .townsperson = &townsfolk[person],
        .name = townsfolk[person].name,
        .paint = fanciers[person].paint,
    };
}

const char *computer_loft_manner(const struct townsperson *townsperson)
{
    return fanciers[townsperson - townsfolk].manner;
}

struct strengths computer_loft_strengths(struct computer_loft loft)
{
    struct dice dice = dice_of(loft, ROLL_STRENGTHS, 0);
    int usual = dice_between(&dice, rule.strength_least, rule.strength_most);
    int least = (int)fmax(usual - rule.call_spread, rule.strength_least);
    int most = (int)fmin(usual + rule.call_spread, rule.strength_most);
    struct strengths strengths;
    for (enum kit_call call = 0; call < CALL_COUNT; call++)
        strengths.of[call] = dice_between(&dice, least, most);
    return strengths;
}

struct calls computer_loft_calls(struct computer_loft loft, struct calls by_chance,
                                 struct dice *dice)
{
    struct dice of_week = dice_of(loft, ROLL_HABIT, loft.season);
    return dice_chance(dice, rule.habit_chance) ? mix_roll_calls(&of_week) : by_chance;
}

size_t computer_loft_kit(struct computer_loft loft, struct bird birds[KIT_BIRDS_MAX])
{
    const char *const *fancied = fanciers[townsperson_of(loft)].breeds;
    struct dice dice = dice_of(loft, ROLL_BIRDS, loft.season);
    struct loft kit = {.day = 1, .birds = birds};
    for (; kit.bird_count < KIT_BIRDS_MAX; kit.bird_count++) {
        struct new_bird facts = {
            .breed = vocabulary_find(&breed_words, fancied[kit.bird_count % BREEDS_FANCIED]),
            .origin = ORIGIN_SHOP,
            .bond = BOND_TO_FLY,
        };
        facts.sex = genes_roll_sex(&dice);
        facts.age_days = dice_between(&dice, rule.age_days_least, rule.age_days_most);
        int serial = dice_between(&dice, 1, rule.serial_most);
        birds[kit.bird_count] = new_bird_of_computer(&kit, facts, serial, &dice);
    }
    return kit.bird_count;
}

int computer_loft_flying(struct computer_loft loft, int64_t now_ms)
{
    int64_t staggered_ms = now_ms + (int64_t)loft.roof * DAY_LENGTH_MS / STREET_ROOFS;
    struct dice dice = dice_of(loft, ROLL_FLYING, (int32_t)(staggered_ms / DAY_LENGTH_MS));
    return dice_chance(&dice, rule.flying_chance)
               ? dice_between(&dice, rule.flock_least, rule.flock_most)
               : 0;
}
