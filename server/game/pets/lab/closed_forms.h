// What the model should give, by formula. These share no code and no constant with the model, on
// purpose: a mistake in either one makes a check fail.
#pragma once

#include "game/pets/species.h"

struct animal {
    enum species_kind species;
    double mass_kg;
    double temperature_c;
};

double closed_bmr_kj_day(enum species_kind species, double mass_kg);
double closed_energy_kj(struct animal animal, enum activity activity, double hours);
double closed_trip_kj(struct animal animal, enum activity activity, double metres);
double closed_portion_kj(enum food food);
double closed_skill(int successes);

double closed_small_swing_s(double length_m);
// T0 (1 + θ²/16 + 11θ⁴/3072), which falls short of the true period at wide angles.
double closed_swing_s(double length_m, double amplitude_deg);
// By how much, as a share of the series. The true period comes from the arithmetic-geometric mean.
double closed_swing_shortfall(double amplitude_deg);

double closed_ball_m(double speed_m_s, double rolling_resistance);
double closed_ball_s(double speed_m_s, double rolling_resistance);
