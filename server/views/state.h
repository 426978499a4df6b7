// A player's state as JSON. A whole state is just the patch from nothing.
#pragma once

#include "game/core/differences.h"
#include "game/core/player.h"
#include "views/fields.h"

// A JSON Merge Patch of what the keeper may see of the differences. It may be empty.
cJSON *state_patch(const struct differences *differences, enum viewer viewer);
cJSON *state_for_visitors(const struct loft *loft);
cJSON *state_whole(const struct player *player, const struct loft *loft);
// An object with the one member "player", or an empty one for NULL.
cJSON *state_of_player(const struct player *player);
