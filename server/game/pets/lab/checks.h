// Each species' six checks of the model against closed forms, worked out whenever they are asked
// for.
#pragma once

#include "game/pets/lab/experiments.h"

enum { CHECKS_PER_SPECIES = 6 };

struct check {
    const char *name;
    const char *description;
    struct comparison comparison;
    double error, tolerance; // relative
    bool passed;
};

void checks_run(enum species_kind species, struct check checks[CHECKS_PER_SPECIES]);
