// What the hedgehog finds on its trips.
#pragma once

#include "game/core/dice.h"
#include "game/pets/pet.h"

enum { SEARCHES_PER_DAY = 5, METRES_PER_SEARCH = 240 };

struct find {
    const char *id;
    int coins;
    double weight;
};

extern const struct find finds[FIND_COUNT];
extern const struct vocabulary find_words;

// Decides the haul as a trip sets out, so that living its minutes takes no dice.
void foraging_search(struct pet *pet, int metres, struct dice *dice);
// How often the latest trip found it.
int foraging_times_found(const struct foraging *foraging, int find);
void foraging_come_home(struct foraging *foraging);
