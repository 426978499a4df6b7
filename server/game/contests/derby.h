// The Derby, which ends each season: one field for the whole realm, with one bird from each loft's
// own nest and one from each of the computer's lofts. An entry is a frozen copy, so the bird itself
// is kept from nothing. A runner's velocity is rolled as it is made, and is secret until the start.
#pragma once

#include "game/contests/heat.h"

static inline int64_t derby_starts_ms(int32_t season)
{
    return season_ends_ms(season);
}

struct course derby_course(const struct dice_key *realm_key, int32_t season);
bool derby_is_open(int32_t season, int64_t now_ms, struct refusal *refusal);
bool derby_takes(const struct loft *loft, const struct bird *bird, struct refusal *refusal);

// For a bird that the Derby takes. The runner has no keeper's name.
void derby_enter(struct change *change, const struct dice_key *realm_key, int32_t season,
                 const struct bird *bird, struct runner *runner);
void derby_roll_rivals(const struct dice_key *realm_key, int32_t season,
                       struct runner rivals[RIVAL_LOFTS]);
// Tells a loft its runner's place among so many birds, and gives the winner the cup.
void derby_come_home(struct change *change, const struct runner *runner, int bird_count);
