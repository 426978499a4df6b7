// Making better birds: nests and tosses.
#pragma once

#include "pace/team.h"

// Starts at most one nest.
void rearing_pair(struct fancier *fancier, struct team *team);
// Tosses the best racers that have something left to learn.
void rearing_toss(struct fancier *fancier, struct team *team);
