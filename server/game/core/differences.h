// What a change has done to a loft, row by row.
#pragma once

#include "game/core/records.h"

struct differences {
    const struct loft *before, *after;
    size_t count;
    struct difference items[1 + LOFT_PART_COUNT + LOFT_BIRDS_MAX + NESTS_MAX + SPECIES_COUNT];
};

// True if they are only the passing of time, which a later run works out again from the realm's
// clock: the loft's place in its day, and minutes in which a pet has rolled for nothing.
bool differences_follow_from_clock(const struct differences *differences);
// The rows that such changes alter: the loft's clock, its pets, or both.
void differences_of_clock(const struct loft *loft, bool clock, bool pets,
                          struct differences *differences);

// `after` is a change's copy of `before`. With no `before`, the differences are the whole loft.
void loft_compare(const struct loft *before, const struct loft *after,
                  struct differences *differences);
