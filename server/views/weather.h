// The weather of a loft's day or of a race, as JSON.
#pragma once

#include "game/flying/weather.h"
#include "protocol/json.h"

cJSON *weather_json(struct flying_weather weather);
