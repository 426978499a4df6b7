#include "game/pets/species.h"

// The physiology is from the literature that the Lab's science page cites. The weather, the needs'
// rates and their weights are game design.
// clang-format off
const struct species all_species[SPECIES_COUNT] = {
    [SPECIES_MACAW] = {
        .id = "macaw",
        .mass_kg = 1.0,
        .bmr_kcal_day_at_1_kg = 78.3, .bmr_exponent = 0.723, // Lasiewski and Dawson, 1967
        .reserve_in_bmr_days = 1.6,
        .lower_critical_c = 25, .body_c = 40,
        .activity_factors = {
            [ACTIVITY_SLEEP] = 0.9, [ACTIVITY_REST] = 1.2, [ACTIVITY_PERCHING] = 1.5,
            [ACTIVITY_EATING] = 1.6, [ACTIVITY_SOCIAL] = 2.2, [ACTIVITY_TRAINING] = 2.4,
            [ACTIVITY_PLAY] = 3.2, [ACTIVITY_FLYING] = 8,
        },
        .at_leisure = ACTIVITY_PERCHING,
        .bedtime_minute = 22 * 60, .waking_minute = 6 * 60,
        .first_food = FOOD_SEEDS, .food_count = 3,

        .afternoon_c = 28, .night_drop_c = 10,
        .comfortable_from_c = 20, .comfortable_to_c = 31,
        .decay_per_minute = {
            [NEED_WATER] = 0.07, [NEED_FUN] = 0.075, [NEED_SOCIAL] = 0.07, [NEED_HYGIENE] = 0.055,
        },
        .health_weights = {
            [NEED_SATIETY] = 0.3, [NEED_HYGIENE] = 0.15, [NEED_WATER] = 0.15, [NEED_DIET] = 0.25,
            [NEED_COMFORT] = 0.15,
        },
        .happiness_weights = {
            [NEED_SATIETY] = 0.24, [NEED_WATER] = 0.08, [NEED_STAMINA] = 0.06, [NEED_FUN] = 0.18,
            [NEED_SOCIAL] = 0.18, [NEED_COMFORT] = 0.08, [NEED_HYGIENE] = 0.08, [NEED_HEALTH] = 0.1,
        },
        .happiness_rate = 1.0 / 12,
    },
    [SPECIES_HEDGEHOG] = {
        .id = "hedgehog",
        .mass_kg = 0.9,
        .bmr_kcal_day_at_1_kg = 70, .bmr_exponent = 0.75, // Kleiber's law
        .reserve_in_bmr_days = 1.5,
        .lower_critical_c = 28, .body_c = 35,
        .activity_factors = {
            [ACTIVITY_SLEEP] = 0.9, [ACTIVITY_REST] = 1.2, [ACTIVITY_IDLE] = 1.4,
            [ACTIVITY_EATING] = 1.5, [ACTIVITY_SOCIAL] = 1.8, [ACTIVITY_COLLECTING] = 2.5,
            [ACTIVITY_PLAY] = 3.0,
        },
        .at_leisure = ACTIVITY_IDLE,
        .bedtime_minute = 23 * 60, .waking_minute = 5 * 60,
        .first_food = FOOD_RASPBERRIES, .food_count = 4,

        .afternoon_c = 29, .night_drop_c = 10,
        .comfortable_from_c = 21, .comfortable_to_c = 32,
        .decay_per_minute = {[NEED_FUN] = 0.06, [NEED_SOCIAL] = 0.05},
        .health_weights = {
            [NEED_SATIETY] = 0.3, [NEED_WATER] = 0.2, [NEED_STAMINA] = 0.1, [NEED_DIET] = 0.25,
            [NEED_COMFORT] = 0.15,
        },
        .happiness_weights = {
            [NEED_SATIETY] = 0.24, [NEED_WATER] = 0.12, [NEED_STAMINA] = 0.08, [NEED_FUN] = 0.16,
            [NEED_SOCIAL] = 0.14, [NEED_COMFORT] = 0.08, [NEED_LOVE] = 0.08, [NEED_HEALTH] = 0.1,
        },
        .happiness_rate = 1,
    },
};

const struct food_facts foods[FOOD_COUNT] = {
    //                                   kJ/g  portion share  price
    [FOOD_SEEDS]       = {"seeds",       22,   8,      0.25,  1},
    [FOOD_PELLETS]     = {"pellets",     14.5, 12,     0.5,   3},
    [FOOD_FRUIT]       = {"fruit",       2.6,  35,     0.25,  1},
    [FOOD_RASPBERRIES] = {"raspberries", 2.2,  45,     0.15,  1},
    [FOOD_APPLE]       = {"apple",       2.2,  60,     0.15,  2},
    [FOOD_MEALWORMS]   = {"mealworms",   8.5,  30,     0.4,   3},
    [FOOD_BEETLES]     = {"beetles",     6.5,  18,     0.3,   2},
};
// clang-format on

static const struct {
    const char *id;
    enum species_kind species;
} coats[COAT_COUNT] = {
    [COAT_BLUE_AND_GOLD] = {"blue_and_gold", SPECIES_MACAW},
    [COAT_SCARLET] = {"scarlet", SPECIES_MACAW},
    [COAT_BROWN] = {"brown", SPECIES_HEDGEHOG},
    [COAT_CINNAMON] = {"cinnamon", SPECIES_HEDGEHOG},
};

static const char *const activities[ACTIVITY_COUNT] = {"sleep",  "rest",      "perching", "idle",
                                                       "eating", "social",    "training", "play",
                                                       "flying", "collecting"};
static const char *const needs[NEED_COUNT] = {"satiety", "water",   "stamina",  "fun",
                                              "social",  "comfort", "diet",     "hygiene",
                                              "love",    "health",  "happiness"};

const struct vocabulary species_words = VOCABULARY_OF(all_species, id);
const struct vocabulary coat_words = VOCABULARY_OF(coats, id);
const struct vocabulary activity_words = VOCABULARY(activities);
const struct vocabulary need_words = VOCABULARY(needs);
const struct vocabulary food_words = VOCABULARY_OF(foods, id);

enum species_kind coat_species(enum coat coat)
{
    return coats[coat].species;
}
