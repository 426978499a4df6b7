// Looking after the birds: feed, rest, taming and names.
#pragma once

#include "game/loft/change.h"

enum { BOND_PER_FEEDING = 20 };

// Pays for the day's feed, and gives back condition.
void care_overnight(struct change *change);
bool care_hand_feed(struct change *change);
bool care_rename(struct change *change, int64_t bird_id, const char *name);
