// One street's round: its four mixes, saved together with the table and each loft's letter.
#pragma once

#include "realm/realm.h"

// Returns the number of the street's keepers. A street that cannot be read misses the round.
int round_fly(struct realm *realm, int64_t street_id, int32_t round);
