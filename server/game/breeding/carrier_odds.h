// How news of one bird's genes shifts the odds on its relatives'. Each chick that is not red makes
// it less likely that a parent carries red, and a red one makes two in three of the others
// carriers.
#pragma once

#include "game/core/loft.h"

// A daughter has no Z chromosome from her dam.
static inline bool passes_on(const struct bird *parent, const struct bird *chick, enum locus locus)
{
    return !locus_is_sex_linked(locus) || parent->sex == SEX_COCK || chick->sex == SEX_COCK;
}

// `bird` is one of the loft's, and `was` a copy of it from before the news.
void carrier_odds_weigh(struct loft *loft, const struct bird *bird, const struct bird *was);
