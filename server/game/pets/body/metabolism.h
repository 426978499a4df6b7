// What living costs: the basal rate, times the activity's factor, plus keeping warm and walking.
#pragma once

#include "game/pets/species.h"

struct body {
    const struct species *species;
    double mass_kg;
    double bmr_kj_day;
    double reserve_max_kj;
    double conductance_kj_day_c;
    double transport_kj_m;
};

// In kJ.
struct spending {
    double activities[ACTIVITY_COUNT];
    double cold;
    double walking;
};

struct effort {
    enum activity activity;
    double temperature_c;
    double minutes;
    double metres;
};

extern const double walking_metres_per_minute;

struct body body_of(const struct species *species, double mass_kg);
// Scholander and Irving: nothing in the thermoneutral zone, and rising in a line below it.
double metabolism_cold_kj_day(const struct body *body, double temperature_c);
// Adds the effort's cost to the spending, and returns it.
double metabolism_spend(const struct body *body, struct effort effort, struct spending *spending);
