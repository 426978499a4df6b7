// Looking after the birds: feed, rest, taming, names and old age.
#pragma once

#include "game/core/change.h"

enum { BOND_PER_FEEDING = 20 };

// Pays for the day's feed, and gives back condition.
void care_overnight(struct change *change);
// Of all the nights in the change.
int64_t care_feed_cost(const struct change *change);
void care_retire_the_old(struct change *change);
bool care_can_hand_feed(struct change *change);
bool care_hand_feed(struct change *change);
bool care_rename(struct change *change, int64_t bird_id, const char *name);
// A locked bird cannot be sold.
bool care_lock(struct change *change, const struct bird_ids *birds, bool locked);
