#include "game/flying/weather.h"

#include <math.h>

static const struct {
    double skies[SKY_COUNT];
    double wind_peak_km_h, wind_most_km_h;
} rule = {.skies = {45, 33, 15, 7}, .wind_peak_km_h = 8, .wind_most_km_h = 35};

static const char *const skies[SKY_COUNT] = {"clear", "cloudy", "rain", "fog"};
const struct vocabulary sky_words = VOCABULARY(skies);

struct flying_weather weather_roll(struct dice *dice)
{
    struct flying_weather weather = {.sky = (enum sky)dice_weighted(dice, rule.skies, SKY_COUNT)};
    weather.wind_km_h = (int)dice_triangular(dice, 0, rule.wind_peak_km_h, rule.wind_most_km_h);
    weather.wind_from_deg = dice_between(dice, 0, 359);
    return weather;
}

struct flying_weather weather_on_day(const struct dice_key *key, int32_t day)
{
    struct dice dice = dice_for(key, DICE_WEATHER, 0, day, 0);
    return weather_roll(&dice);
}

double weather_headwind_km_h(struct flying_weather weather, int bearing_deg)
{
    // A wind that blows from the place is behind the bird.
    return -weather.wind_km_h * cos((weather.wind_from_deg - bearing_deg) * M_PI / 180);
}
