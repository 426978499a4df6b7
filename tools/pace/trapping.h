// The game at the Trap, played by the manual's table.
#pragma once

#include "pace/keeper.h"

// The best move for what the state shows of an attempt.
const char *trapping_move(const json_t *attempt);
// One attempt, if a stray will come down. `slips` is the share of moves made at random.
void trapping_try(struct keeper *keeper, double slips);
