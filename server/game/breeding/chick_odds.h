// The chicks that a pair may have, and their odds, from what the keeper knows of the pair.
#pragma once

#include "game/birds/bird.h"
#include "game/birds/looks.h"

enum { LIKELY_CHICKS_OF_A_SEX = 24 };

struct likely_chick {
    enum sex sex;
    struct looks looks;
    double chance; // among all chicks
};

struct chick_odds {
    size_t count;
    struct likely_chick chicks[2 * LIKELY_CHICKS_OF_A_SEX]; // the likeliest first
    double other_chance;
    bool white_almond; // some sons may have two almonds
};

void chick_odds_of(const struct bird *cock, const struct bird *hen, struct chick_odds *odds);
