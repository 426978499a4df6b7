// Experiments. Each steps the game's own model, and sets the result beside its closed form.
#pragma once

#include "game/pets/lab/closed_forms.h"
#include "game/pets/life.h"
#include "game/pets/motion/ball.h"
#include "game/pets/motion/swing.h"

struct comparison {
    double simulated;
    double closed_form;
    const char *unit;
};

// A room that stays at the animal's temperature.
struct conditions experiment_conditions(struct animal animal);
// Keeps the pet at one activity for so many steps, past bedtime and on an empty reserve.
void experiment_hold(struct pet *pet, const struct conditions *conditions, enum activity activity,
                     int minutes);

struct comparison experiment_energy(struct animal animal, enum activity activity, double hours);
struct comparison experiment_trip(struct animal animal, enum activity activity, double metres);
struct comparison experiment_learning(int successes);
struct comparison experiment_swing(double length_m, double amplitude_deg);

struct ball_experiment {
    struct comparison distance, time;
    struct trace trace;
};

void experiment_ball(struct ball ball, struct ball_experiment *result);
