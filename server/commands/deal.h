// A change to two lofts at once: the caller's, and that of a bird's keeper. Both are saved in one
// transaction, or both are dropped. Neither is deferred, so the tables show a deal on both sides.
#pragma once

#include "commands/call.h"
#include "game/market/market.h"
#include "realm/offline_change.h"

struct deal {
    struct call *call;
    struct player caller;
    struct offline_change offline;
    struct party here, there;
    struct bird *bird; // in the offline change; NULL if no loft has it now
};

void deal_begin(struct deal *deal, struct call *call, int64_t keeper_id, int64_t bird_id);
// Saves the other loft's change if `agreed`, and returns `agreed`. The caller's is saved as usual.
bool deal_end(struct deal *deal, bool agreed);
