// The Lab's results as JSON, for its screen and for `loftd lab` alike.
#pragma once

#include "game/pets/lab/experiments.h"
#include "protocol/json.h"

cJSON *numbers_json(const double *numbers, size_t count, int decimals);
cJSON *trace_json(const struct trace *trace);
cJSON *comparison_json(struct comparison comparison);
// Runs the species' checks and adds them to the list. True if all pass.
bool checks_append(cJSON *list, enum species_kind species);
