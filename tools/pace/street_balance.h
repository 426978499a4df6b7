// The balance of the street's mixes: what a better kit is worth, and whether any kit or order of
// calls is the best against all others.
#pragma once

#include "game/street/kit.h"

struct kit {
    size_t count;
    struct bird birds[KIT_BIRDS_MAX]; // with no names
};

// The one that the street's page would suggest.
struct kit street_balance_kit_of(const struct loft *loft);
// Of so many mixes, flown by the game with no calls sealed.
double street_balance_share_won(const struct kit *kit, const struct kit *other, int mixes);
// It prints its findings. False if any is outside its bounds.
bool street_balance_judge(const struct kit *starters_kit);
