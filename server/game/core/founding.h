// What a new keeper starts with.
#pragma once

#include "game/core/change.h"

// Begins a change that makes a whole new loft.
void founding_begin(struct change *change, struct dice_key key, int64_t last_bird_id);
