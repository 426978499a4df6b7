// How a flock draws strays: whether one comes, and what kind it is likely to be.
#pragma once

#include "game/flying/flock.h"

struct lure {
    double pulls[ROLE_COUNT];
    double total;

    double plain_chance;
    double lure_factor;
    double mixed_factor;
    bool capped;
    double chance; // of a stray at the day change

    int stay_days;
    double young_share;
    double rarity_chances[RARITY_COUNT];
    double class_weights[CLASS_COUNT];
};

struct lure lure_of(const struct flock *flock);
