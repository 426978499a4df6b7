// The hawk: how often it comes, which bird it goes after, and whether it catches it.
#pragma once

#include "game/flying/flock.h"

enum hawk_risk { HAWK_RISK_LOW, HAWK_RISK_MEDIUM, HAWK_RISK_HIGH };

// The arrays follow the flock's order.
struct hawk_odds {
    double visit_chance;
    bool escort;
    double catch_per_visit;
    enum hawk_risk risk;
    double weights[PERCHES_MAX];
    double picked[PERCHES_MAX]; // given a visit
    double caught[PERCHES_MAX]; // given that it is picked
};

bool hawk_is_escort(const struct bird *bird);
void hawk_odds_of(const struct flock *flock, struct hawk_odds *odds);
void hawk_roll(struct change *change, const struct flock *flock);
