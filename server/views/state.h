// A player's state as JSON. A whole state is just the patch from nothing.
#pragma once

#include "game/core/differences.h"
#include "game/core/player.h"
#include "views/fields.h"

// A JSON Merge Patch of what the keeper may see of the differences. It may be empty.
struct json_text state_patch(const struct differences *differences);
// The same for visitors, who also see the keeper come and go in this run of the daemon.
struct json_text state_patch_for_visitors(const struct differences *differences, int32_t run);
// With no loft, it has only the member "player". With no player, it lacks that.
struct json_text state_whole(const struct player *player, const struct loft *loft);
struct json_text state_for_visitors(const struct loft *loft, const cJSON *keeper);
// An object with the one member "player", or an empty one for NULL.
cJSON *state_of_player(const struct player *player);
