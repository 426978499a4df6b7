#include "game/pets/body/weather.h"

// From 0 in the afternoon to 1 before dawn, on each hour from midnight to midnight.
static const double coolness[25] = {0.76, 0.85, 0.92, 0.97, 1.00, 0.98, 0.91, 0.80, 0.66,
                                    0.51, 0.36, 0.23, 0.13, 0.06, 0.02, 0.00, 0.01, 0.05,
                                    0.13, 0.23, 0.35, 0.47, 0.58, 0.68, 0.76};

// How far each day's start is from the usual, in a cycle with a cold snap and a heat wave.
static const double spells_c[] = {0, 0, 1, -2, -5, -3, 0, 3, 6, 5, 1};

static const double appliance_effects_c[] = {[APPLIANCE_LAMP] = 7, [APPLIANCE_MISTER] = -6};

static const char *const climates[] = {"natural", "warm", "cool", "automatic"};
static const char *const appliances[] = {"none", "lamp", "mister"};
const struct vocabulary climate_words = VOCABULARY(climates);
const struct vocabulary appliance_words = VOCABULARY(appliances);

static double between(double from, double to, double share)
{
    return from + (to - from) * share;
}

static double spell_c(int32_t day)
{
    return spells_c[(size_t)day % ARRAY_LENGTH(spells_c)];
}

static enum appliance appliance_for(const struct pet *pet, double weather_c)
{
    const struct species *species = pet_species(pet);
    bool automatic = pet->climate == CLIMATE_AUTOMATIC;
    double warm_enough_c = species->comfortable_to_c - appliance_effects_c[APPLIANCE_LAMP];
    if (pet->climate == CLIMATE_WARM || (automatic && weather_c < warm_enough_c))
        return APPLIANCE_LAMP;
    if (pet->climate == CLIMATE_COOL || (automatic && weather_c > species->comfortable_to_c))
        return APPLIANCE_MISTER;
    return APPLIANCE_NONE;
}

struct air weather_air(const struct weather *weather, const struct pet *pet)
{
    int hour = pet->minute / 60;
    double cooled = between(coolness[hour], coolness[hour + 1], pet->minute % 60 * (1.0 / 60));
    double weather_c = weather->afternoon_c - weather->night_drop_c * cooled;
    if (weather->has_spells)
        weather_c += between(spell_c(pet->day - 1), spell_c(pet->day),
                             pet->minute * (1.0 / PET_DAY_MINUTES));

    enum appliance appliance = appliance_for(pet, weather_c);
    return (struct air){weather_c, appliance, weather_c + appliance_effects_c[appliance]};
}
