// A change to a loft that its keeper did not ask for: a sale, a prize, a grant. A loft that sleeps
// is loaded for it, and is not woken.
#pragma once

#include "realm/awake_loft.h"

struct errand {
    struct room *room;
    struct room asleep;
    struct player player;
    struct change change;
};

// False if there is no such player, or the loft is set aside. Otherwise end it by one of the two
// below.
bool errand_begin(struct errand *errand, struct realm *realm, int64_t player_id);
// Saves the change, and tells the keeper.
void errand_finish(struct errand *errand);
void errand_drop(struct errand *errand);
