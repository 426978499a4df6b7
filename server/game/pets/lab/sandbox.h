// Days in the life of a make-believe pet, under a routine that the player sets.
#pragma once

#include "game/core/refusal.h"
#include "game/pets/life.h"

enum diet { DIET_BALANCED, DIET_SEEDS, DIET_PELLETS, DIET_FRUIT, DIET_INSECTS, DIET_COUNT };
extern const struct vocabulary diet_words;

enum {
    SANDBOX_DAYS_MAX = 3,
    SANDBOX_SAMPLE_MINUTES = 30,
    SANDBOX_SAMPLES_MAX = SANDBOX_DAYS_MAX * PET_DAY_MINUTES / SANDBOX_SAMPLE_MINUTES + 1,
};

struct routine {
    double mass_kg;
    double temperature_c, night_drop_c;
    enum diet diet;
    int portions, exercise_minutes, trip_m, visits; // a day
    int days;
};

struct sandbox_result {
    struct body body;
    struct spending spending;          // over all the days
    double routine_kj[ACTIVITY_COUNT]; // the part of its activities that the keeper asked for
    struct energy energy;
    int start_minute;
    size_t sample_count;
    double needs[NEED_COUNT][SANDBOX_SAMPLES_MAX];
    double temperatures_c[SANDBOX_SAMPLES_MAX];
};

// Is shown the pet as it starts each minute, counted from 0, in which it takes up a task or is
// sampled.
struct sandbox_observer {
    void (*see)(void *context, int minute, const struct pet *pet, double temperature_c);
    void *context;
};

bool sandbox_has_diet(enum species_kind species, enum diet diet);
// The observer may be NULL.
bool sandbox_run(enum species_kind species, const struct routine *routine,
                 const struct sandbox_observer *observer, struct sandbox_result *result,
                 struct refusal *refusal);

// Of the session so numbered, from 1. Failures are spread evenly.
bool sandbox_session_succeeds(int session, double stamina);
// Skill before the first of so many sessions, and after each.
void sandbox_train(int sessions, double stamina, double hours_between, double *skills);
