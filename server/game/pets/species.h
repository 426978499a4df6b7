// The two species. One model serves both; a species is this table of constants.
#pragma once

#include "game/core/vocabulary.h"

enum species_kind { SPECIES_MACAW, SPECIES_HEDGEHOG, SPECIES_COUNT };

enum coat { COAT_BLUE_AND_GOLD, COAT_SCARLET, COAT_BROWN, COAT_CINNAMON, COAT_COUNT };

enum activity {
    ACTIVITY_SLEEP,
    ACTIVITY_REST,
    ACTIVITY_PERCHING,
    ACTIVITY_IDLE,
    ACTIVITY_EATING,
    ACTIVITY_SOCIAL,
    ACTIVITY_TRAINING,
    ACTIVITY_PLAY,
    ACTIVITY_FLYING,
    ACTIVITY_COLLECTING,
    ACTIVITY_COUNT,
};

// Each from 0 to 100, where more is better.
enum need {
    NEED_SATIETY,
    NEED_WATER, // how fresh the macaw's is; how full the hedgehog's buffer is
    NEED_STAMINA,
    NEED_FUN,
    NEED_SOCIAL,
    NEED_COMFORT,
    NEED_DIET,
    NEED_HYGIENE,
    NEED_LOVE, // of accessories
    NEED_HEALTH,
    NEED_HAPPINESS,
    NEED_COUNT,
};

// A species' foods are consecutive.
enum food {
    FOOD_SEEDS,
    FOOD_PELLETS,
    FOOD_FRUIT,
    FOOD_RASPBERRIES,
    FOOD_APPLE,
    FOOD_MEALWORMS,
    FOOD_BEETLES,
    FOOD_COUNT,
};

enum { SPECIES_FOODS_MAX = 4, PET_DAY_MINUTES = 24 * 60 };

struct food_facts {
    const char *id;
    double kj_per_g;
    double portion_g;
    double ideal_share; // of the energy eaten
    int price;
};

struct species {
    const char *id;
    double mass_kg;
    double bmr_kcal_day_at_1_kg, bmr_exponent;
    double reserve_in_bmr_days;
    double lower_critical_c, body_c;
    double activity_factors[ACTIVITY_COUNT]; // 0 for one that it does not have
    enum activity at_leisure;
    int bedtime_minute, waking_minute;
    enum food first_food;
    int food_count;

    double afternoon_c, night_drop_c; // of its home's usual weather
    double comfortable_from_c, comfortable_to_c;
    double decay_per_minute[NEED_COUNT];
    double health_weights[NEED_COUNT];
    double happiness_weights[NEED_COUNT];
    double happiness_rate; // the share of the way to its target that it goes each minute
};

extern const struct species all_species[SPECIES_COUNT];
extern const struct food_facts foods[FOOD_COUNT];
extern const struct vocabulary species_words, coat_words, activity_words, need_words, food_words;

enum species_kind coat_species(enum coat coat);

static inline bool species_eats(const struct species *species, enum food food)
{
    return food >= species->first_food && (int)(food - species->first_food) < species->food_count;
}

static inline bool species_has_need(const struct species *species, enum need need)
{
    return need == NEED_HAPPINESS || species->happiness_weights[need] > 0 ||
           species->health_weights[need] > 0;
}

#define FOR_EACH_FOOD(each, species)                                                               \
    for (enum food each = (species)->first_food; species_eats(species, each); each++)
