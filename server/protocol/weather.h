// The weather of a toss or a race, as JSON.
#pragma once

#include "game/loft/weather.h"
#include "protocol/json.h"

cJSON *weather_json(struct flying_weather weather);
