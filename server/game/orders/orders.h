// What a loft can do about an order: fill it, buy the travelling dealer's cock, and breed for it.
#pragma once

#include "game/breeding/nest.h"
#include "game/orders/board.h"

// The id of the keeper who bred a bird that is no longer in the loft, or 0.
struct breeder_finder {
    int64_t (*find)(void *context, int64_t bird);
    void *context;
};

// Whether it is the bird that is wanted, even if it cannot leave just now. `refusal` may be NULL.
bool order_is_met_by(const struct order *order, const struct loft *loft, const struct bird *bird,
                     const struct breeder_finder *breeders, struct refusal *refusal);
// Whether such a bird can leave now.
bool order_can_take(const struct loft *loft, const struct bird *bird, struct refusal *refusal);
bool order_fill(struct change *change, const struct order *order, int64_t bird,
                const struct breeder_finder *breeders);

// For an order that has a cock.
bool order_cock_is_for_sale(const struct order *order, const struct loft *loft,
                            struct refusal *refusal);
// NULL if it is refused.
const struct bird *order_buy_cock(struct change *change, const struct order *order);

// That one chick of the pair is the bird wanted, from what the keeper knows.
double order_chance(const struct order *order, const struct loft *loft,
                    const struct pairing *pairing);

enum { SUGGESTED_PAIRS = 3 };

struct suggested_pair {
    const struct bird *cock, *hen;
    double chance;
};

// Of the loft's birds that are old enough to breed, the likeliest first. Returns how many.
size_t order_best_pairs(const struct order *order, const struct loft *loft,
                        struct suggested_pair pairs[SUGGESTED_PAIRS]);
