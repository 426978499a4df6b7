// The orders that are open. They follow from the realm's key and clock, so every keeper sees the
// same ones, and none is stored.
#pragma once

#include "game/birds/breeds.h"
#include "game/core/refusal.h"
#include "game/orders/townsfolk.h"

enum order_tier { TIER_EASY, TIER_MIDDLING, TIER_HARD, TIER_COUNT };
extern const struct vocabulary tier_words;

enum { ANY_BREED = -1, OPEN_ORDERS_MAX = 12 };

struct order {
    int64_t id;
    enum order_tier tier;
    int64_t opens_ms, closes_ms; // on the realm's clock; a new realm's first opened before 0
    const struct townsperson *buyer;
    const struct letters *letters;
    int pays;

    word_set traits;
    breed_index breed;      // or ANY_BREED
    bool needs_bred_parent; // one that is from the loft's own nest too

    // The travelling dealer's cock.
    int cock_price; // 0 if there is none
    breed_index cock_breed;
    struct genes cock_genes;

    // What one loft has done about it, which the store fills in: a bird's id, or 0.
    int64_t filled_with, cock_bought;
};

struct order_board {
    int64_t next_ms; // when it next changes
    size_t count;
    struct order orders[OPEN_ORDERS_MAX]; // by tier, and then the oldest first
};

void order_board_at(const struct dice_key *realm_key, int64_t now_ms, struct order_board *board);
// NULL and a refusal unless it is open.
const struct order *order_board_find(const struct order_board *board, int64_t id,
                                     struct refusal *refusal);
// A cock that would do, for a picture.
void order_example(const struct order *order, breed_index *breed, struct genes *genes);
// The shop's breed that most often shows the traits. `share` is how often.
breed_index order_shop_breed(const struct order *order, double *share);
