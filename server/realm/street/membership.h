// Joining and leaving a street, and telling its keepers of a change.
#pragma once

#include "game/street/street.h"
#include "protocol/json.h"
#include "realm/realm.h"

// With its table as of now. False if the player is on no street.
bool street_load_of(struct realm *realm, int64_t player_id, struct street *street);

// Whether the keeper may join or found any street now.
bool street_admits(struct realm *realm, int64_t player_id, const struct loft *loft,
                   struct refusal *refusal);
// These two are for a keeper who is admitted.
bool street_join(struct realm *realm, int64_t player_id, int64_t street_id,
                 struct refusal *refusal);
// The scheduler's timer has then to be set.
void street_found(struct realm *realm, int64_t player_id);

// Gives any roof of theirs to the computer. A street goes with its last keeper.
void street_remove_keeper(struct realm *realm, int64_t player_id);
// In this week's table. False if the player is on no street.
bool street_add_point(struct realm *realm, int64_t player_id);

// A broadcast with this one member, to each connection of each of its keepers.
void street_tell(struct realm *realm, int64_t street_id, const char *key, cJSON *item);
void street_tell_of_change(struct realm *realm, int64_t street_id);
// Of one that is a secret from the neighbours.
void street_tell_keeper_of_change(struct realm *realm, int64_t player_id);
