// Routines for a player to start from in the Lab.
#pragma once

#include "game/pets/lab/sandbox.h"

enum { SCENARIOS_PER_SPECIES = 6 };

struct scenario {
    const char *name;
    const char *description;
    struct routine routine;
};

extern const struct scenario scenarios[SPECIES_COUNT][SCENARIOS_PER_SPECIES];
