// What becomes of a ringed stray: another keeper's lost bird. The stray at the finder's loft is
// only a sighting of it. The bird itself stays its keeper's until the finder decides, so a finder
// who never comes back costs the keeper nothing.
#pragma once

#include "game/market/market.h"

enum { RINGED_REWARD = 25 };

bool ringed_is_waiting(const struct loft *loft, struct refusal *refusal);
// For sending it home. It is paid once for each bird.
int ringed_reward(const struct bird *bird);

// `bird` is the one in the keeper's change, or NULL if it is no longer there.
bool ringed_is_still_lost(const struct loft *keepers, const struct bird *bird);
// It has turned up elsewhere since it was seen, so there is nothing to decide.
void ringed_miss(struct change *finder);
bool ringed_send_home(struct party finder, struct party keeper, struct bird *bird);
// The name in the finder's change is borrowed from the keeper's.
bool ringed_keep(struct party finder, struct party keeper, struct bird *bird);

// If its keeper's account has been deleted, the finder has the same choice, and the likeness stands
// in for the bird.
void ringed_send_to_former_keeper(struct change *finder);
bool ringed_keep_from_former_keeper(struct change *finder);
