// The Derby as JSON. Nothing here tells a velocity before its bird has a place.
#pragma once

#include "game/contests/derby.h"
#include "protocol/json.h"

cJSON *derby_runner_json(const struct runner *runner);
cJSON *derby_runners_json(const struct runner *runners, size_t count);
// The form of each bird that the loft has bred, and any reason why it cannot enter.
cJSON *derby_candidates_json(const struct loft *loft, const struct course *course);
