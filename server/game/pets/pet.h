// One pet, as plain data.
#pragma once

#include "game/pets/items.h"

enum { PET_STEP_MS = 1000 }; // of game time, for one minute of a pet's

enum climate { CLIMATE_NATURAL, CLIMATE_WARM, CLIMATE_COOL, CLIMATE_AUTOMATIC };

enum trick { TRICK_WAVE, TRICK_TURN, TRICK_WINGS, TRICK_DANCE, TRICK_HELLO, TRICK_COUNT };

enum doing {
    DOING_SLEEPING,
    DOING_RESTING,
    DOING_IDLING,
    DOING_EATING,
    DOING_DRINKING,
    DOING_CUDDLING,
    DOING_PRACTISING,
    DOING_FUMBLING,
    DOING_PERFORMING,
    DOING_FLYING,
    DOING_SWINGING,
    DOING_TOYING,
    DOING_CHASING,
    DOING_SNUFFLING,
    DOING_EXPLORING,
    DOING_COUNT,
};

// What the pet is doing in its present minute.
struct task {
    int32_t number;
    enum doing doing;
    enum activity activity;
    bool with_keeper;
    int32_t minutes; // 0 if it lasts until the pet prefers something else
    int32_t minutes_left;
    enum trick trick; // each of these three only for the tasks that have one
    enum food food;
    enum item toy;
    double extent; // a swing's amplitude in degrees, a ball's speed in m/s, or a trip's metres
};

// Since its adoption: reserve_kj = what it came with + eaten_kj - spent_kj + unmet_kj.
struct energy {
    double reserve_kj;
    double eaten_kj;
    double spent_kj;
    double unmet_kj; // spent with the reserve empty, which leaves it hungry but does no harm
};

enum { FIND_COUNT = 8 };

struct foraging {
    double skill;
    int32_t searches_left;            // today
    word_set haul;                    // of the latest trip, decided as it sets out
    uint8_t haul_repeats[FIND_COUNT]; // how many more than one it has of each
    int32_t haul_coins;               // until it is home
    int32_t basket_coins;
    word_set collection;
    word_set keepsakes; // those of the collection that are on the roof
};

struct pet {
    const char *name; // NULL until it is adopted
    enum species_kind species;
    enum coat coat;
    int64_t accounted_ms; // on the realm's clock
    int32_t day;
    int32_t minute;
    int32_t woken_minutes; // for which it will yet stay up past its bedtime
    int32_t rolls;         // training sessions and trips, which numbers their dice
    enum climate climate;
    struct task task;

    struct energy energy;
    double needs[NEED_COUNT];
    double bowl_g[SPECIES_FOODS_MAX]; // from the species' first food on
    double diet[SPECIES_FOODS_MAX];   // each food's share of the energy eaten lately
    double dish_ml;

    word_set owned;
    word_set in_use;
    double skills[TRICK_COUNT];
    word_set performed_today;
    struct foraging foraging;
};

static inline const struct species *pet_species(const struct pet *pet)
{
    return &all_species[pet->species];
}
