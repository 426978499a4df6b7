// The weather that a bird has to fly home through.
#pragma once

#include "game/core/dice.h"
#include "game/core/vocabulary.h"

enum sky { SKY_CLEAR, SKY_CLOUDY, SKY_RAIN, SKY_FOG, SKY_COUNT };
extern const struct vocabulary sky_words;

struct flying_weather {
    enum sky sky;
    int wind_km_h;
    int wind_from_deg; // clockwise from north
};

struct flying_weather weather_roll(struct dice *dice);
// Over the loft that has this key. It holds all day.
struct flying_weather weather_on_day(const struct dice_key *key, int32_t day);
// For a bird that flies home from a place at this bearing. Below 0 it is a tailwind.
double weather_headwind_km_h(struct flying_weather weather, int bearing_deg);
