// What a flock may meet, as JSON: its chances and the weather.
#pragma once

#include "game/flying/simulation.h"
#include "game/flying/weather.h"
#include "protocol/json.h"

// A flock's chances as JSON: foretold for the picker and `loftd odds`, counted for `loftd
// simulate`.

// For the birds that have flown today in this loft.
cJSON *odds_json(const struct loft *loft);
cJSON *tally_json(const struct tally *tally, size_t bird_count);

// The weather of a loft's day or of a race, as JSON.
struct json_text weather_text(struct flying_weather weather);
