// What the Lab's stand-in can be seen to do and to have, as the changes at each minute.
#pragma once

#include "game/pets/lab/sandbox.h"
#include "protocol/json_writer.h"

struct lab_timeline {
    struct json_writer out;

    // As last written.
    int32_t task_number;
    const char *mood, *want;
    double bowl_g[SPECIES_FOODS_MAX];
    double dish_ml;
};

// Gives the observer that writes it.
struct sandbox_observer lab_timeline_begin(struct lab_timeline *timeline);
cJSON *lab_timeline_finish(struct lab_timeline *timeline);
