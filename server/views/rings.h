// A bird drawn in a mix, as JSON.
#pragma once

#include "game/street/drawn_bird.h"
#include "protocol/json.h"

// It is the same for the keeper who drew it and for a visitor to the wall.
cJSON *drawn_bird_json(const struct drawn_bird *drawn);
