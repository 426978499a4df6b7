#include "game/pets/lab/closed_forms.h"

#include <math.h>

static const double g = 9.81;

double closed_bmr_kj_day(enum species_kind species, double mass_kg)
{
    return 4.184 *
           (species == SPECIES_MACAW ? 78.3 * pow(mass_kg, 0.723) : 70 * pow(mass_kg, 0.75));
}

double closed_energy_kj(struct animal animal, enum activity activity, double hours)
{
    // {macaw, hedgehog}
    static const double factors[ACTIVITY_COUNT][SPECIES_COUNT] = {
        [ACTIVITY_SLEEP] = {0.9, 0.9},  [ACTIVITY_REST] = {1.2, 1.2},
        [ACTIVITY_PERCHING] = {1.5, 0}, [ACTIVITY_IDLE] = {0, 1.4},
        [ACTIVITY_EATING] = {1.6, 1.5}, [ACTIVITY_SOCIAL] = {2.2, 1.8},
        [ACTIVITY_TRAINING] = {2.4, 0}, [ACTIVITY_PLAY] = {3.2, 3.0},
        [ACTIVITY_FLYING] = {8, 0},     [ACTIVITY_COLLECTING] = {0, 2.5},
    };
    double critical_c = animal.species == SPECIES_MACAW ? 25 : 28;
    double body_c = animal.species == SPECIES_MACAW ? 40 : 35;
    double cold = fmax(critical_c - animal.temperature_c, 0) / (body_c - critical_c);
    return closed_bmr_kj_day(animal.species, animal.mass_kg) *
           (factors[activity][animal.species] + cold) * hours / 24;
}

double closed_trip_kj(struct animal animal, enum activity activity, double metres)
{
    double walking_j = 10.7 * pow(animal.mass_kg, 1 - 0.316) * metres;
    return walking_j / 1000 + closed_energy_kj(animal, activity, metres / 0.35 / 3600);
}

double closed_portion_kj(enum food food)
{
    static const double portions_kj[FOOD_COUNT] = {
        [FOOD_SEEDS] = 22 * 8,         [FOOD_PELLETS] = 14.5 * 12, [FOOD_FRUIT] = 2.6 * 35,
        [FOOD_RASPBERRIES] = 2.2 * 45, [FOOD_APPLE] = 2.2 * 60,    [FOOD_MEALWORMS] = 8.5 * 30,
        [FOOD_BEETLES] = 6.5 * 18,
    };
    return portions_kj[food];
}

double closed_skill(int successes)
{
    return 100 * (1 - pow(1 - 0.08, successes));
}

double closed_small_swing_s(double length_m)
{
    return 2 * M_PI * sqrt(length_m / g);
}

static double series(double amplitude_deg)
{
    double angle = amplitude_deg * M_PI / 180;
    return 1 + pow(angle, 2) / 16 + 11 * pow(angle, 4) / 3072;
}

double closed_swing_s(double length_m, double amplitude_deg)
{
    return closed_small_swing_s(length_m) * series(amplitude_deg);
}

double closed_swing_shortfall(double amplitude_deg)
{
    double arithmetic = 1;
    double geometric = cos(amplitude_deg * M_PI / 360);
    while (fabs(arithmetic - geometric) > 1e-15) {
        double mean = (arithmetic + geometric) / 2;
        geometric = sqrt(arithmetic * geometric);
        arithmetic = mean;
    }
    return 1 / arithmetic / series(amplitude_deg) - 1;
}

double closed_ball_m(double speed_m_s, double rolling_resistance)
{
    return speed_m_s * speed_m_s / (2 * rolling_resistance * g);
}

double closed_ball_s(double speed_m_s, double rolling_resistance)
{
    return speed_m_s / (rolling_resistance * g);
}
