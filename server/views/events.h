// Events as JSON.
#pragma once

#include "game/core/change.h"
#include "views/fields.h"

cJSON *event_json(const struct event *event);
// A list of the change's events.
struct json_text events_text(const struct change *change, enum viewer viewer);
