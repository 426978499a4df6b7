// The temperature where a pet lives, and what its keeper can do about it.
#pragma once

#include "game/pets/pet.h"

struct weather {
    double afternoon_c;
    double night_drop_c;
    bool has_spells; // of colder and hotter days
};

enum appliance { APPLIANCE_NONE, APPLIANCE_LAMP, APPLIANCE_MISTER };

struct air {
    double weather_c;
    enum appliance appliance;
    double temperature_c; // with the appliance
};

extern const struct vocabulary climate_words, appliance_words;

// At the pet's own day and minute.
struct air weather_air(const struct weather *weather, const struct pet *pet);
