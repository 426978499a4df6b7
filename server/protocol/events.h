// Events as JSON.
#pragma once

#include "game/loft/change.h"
#include "protocol/fields.h"

cJSON *event_json(const struct event *event);
// A list of the change's events.
cJSON *events_json(const struct change *change, enum viewer viewer);
