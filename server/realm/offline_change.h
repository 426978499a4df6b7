// A change to a loft that its keeper did not ask for: a sale, a prize, a grant. A loft that sleeps
// is loaded for it, and is not woken.
#pragma once

#include "realm/awake_loft.h"

struct offline_change {
    struct awake_loft *target; // the loft if it is awake, and otherwise `asleep`
    struct awake_loft asleep;
    struct player player;
    struct change change;
};

// False if there is no such player, or the loft is set aside. Otherwise end it by one of the two
// below.
bool offline_change_begin(struct offline_change *offline, struct realm *realm, int64_t player_id);
// Saves the change, and tells the keeper.
void offline_change_finish(struct offline_change *offline);
void offline_change_drop(struct offline_change *offline);
