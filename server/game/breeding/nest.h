// Nests: pairing, eggs, hatching and fledging. An egg is a whole bird from the day it is laid, so
// nothing that happens afterwards can change what hatches.
#pragma once

#include "game/core/change.h"

enum { BREEDING_AGE_DAYS = 60 };

struct pairing {
    struct bird *cock, *hen;
    double inbreeding;        // of their chicks
    bool at_stud;             // the cock is in another loft, and the caller pays his fee
    const struct bird *drawn; // whichever of the two is a neighbour's, or NULL
    int64_t mix;              // in which that one was drawn
};

// Two of the keeper's birds, of the right sexes. The caller fills in the inbreeding.
bool nest_find_pair(struct change *change, int64_t cock, int64_t hen, struct pairing *pairing);
// The same, for a cock at stud in another loft.
bool nest_find_hen(struct change *change, struct bird *cock, int64_t hen, struct pairing *pairing);
// The same, for a bird of either sex that was drawn in a mix.
bool nest_find_mate(struct change *change, struct bird *drawn, int64_t mix, int64_t mate,
                    struct pairing *pairing);
// With any stud fee.
int64_t nest_price(const struct pairing *pairing);
bool nest_allows(const struct loft *loft, const struct pairing *pairing, struct refusal *refusal);
bool nest_pair(struct change *change, const struct pairing *pairing);
void nests_overnight(struct change *change);

// A chick's potential, when chance has it so many standard deviations above its mean.
uint8_t nest_potential(const struct pairing *pairing, enum stat_kind stat, double deviations);
// Its type, which is passed on in the same way.
uint8_t nest_type(const struct pairing *pairing, double deviations);
