// What a change has done to a loft, row by row.
#pragma once

#include "game/core/records.h"

struct differences {
    const struct loft *before, *after;
    size_t count;
    struct difference items[1 + LOFT_PART_COUNT + LOFT_BIRDS_MAX + NESTS_MAX + SPECIES_COUNT];
};

// `after` is a change's copy of `before`. With no `before`, the differences are the whole loft.
void loft_compare(const struct loft *before, const struct loft *after,
                  struct differences *differences);
