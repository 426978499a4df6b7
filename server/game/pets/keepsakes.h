// The hedgehog's keepsakes: one of each kind of find goes up on the roof, where it changes nothing.
// They go up at dusk, so that the journal does not depend on when anybody looked at the pet.
#pragma once

#include "game/core/change.h"

// In find_words.
word_set keepsakes_of(const struct loft *loft);
// Whether it will have something new for the roof after so many more of its minutes.
bool keepsake_is_due(const struct pet *pet, int64_t minutes);
// Puts up each kind that has joined its collection, and tells of it.
void keepsakes_put_up(struct change *change);
