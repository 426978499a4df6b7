// The pairing preview as JSON.
#pragma once

#include "game/breeding/nest.h"
#include "protocol/json.h"

cJSON *pairing_json(const struct loft *loft, const struct pairing *pairing);
