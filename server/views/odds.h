// A flock's chances as JSON: foretold for the picker and `loftd odds`, counted for `loftd
// simulate`.
#pragma once

#include "game/flying/simulation.h"
#include "protocol/json.h"

// For the birds that have flown today in this loft.
cJSON *odds_json(const struct loft *loft);
cJSON *tally_json(const struct tally *tally, size_t bird_count);
