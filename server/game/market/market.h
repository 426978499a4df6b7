// The market: birds for sale at fixed prices, and cocks at stud. An offered bird stays in its
// keeper's loft, where it can do nothing else. A deal is two changes, which are saved together.
#pragma once

#include "game/breeding/nest.h"
#include "game/core/player.h"

enum { MARKET_PRICE_MAX = 1000000, MARKET_FEE_PERCENT = 10 };

// One keeper of a deal.
struct party {
    const struct player *player;
    struct change *change;
};

bool market_admits(const struct player *player, const struct loft *loft, int32_t from_day,
                   struct refusal *refusal);

// `offer` is BIRD_LISTED or BIRD_AT_STUD. For a bird that is so already, it changes the price.
bool market_offer(struct change *change, int64_t bird_id, enum bird_status offer, int32_t price);
bool market_withdraw(struct change *change, int64_t bird_id);

// True if the bird, which may be NULL, is another keeper's and on offer in this way.
bool market_has(const struct bird *bird, bool is_own, enum bird_status offer,
                struct refusal *refusal);
// For a bird that market_has let through. Refusals are the buyer's. The name in the buyer's change
// is borrowed from the seller's.
bool market_sell(struct party buyer, struct party seller, struct bird *bird);
bool market_hire(struct party buyer, struct party seller, const struct pairing *pairing);

int32_t market_fee(int32_t price);
