// The shop, and the neighbour who helps out a keeper who could not otherwise go on.
#pragma once

#include "game/core/change.h"
#include "game/economy/decorations.h"

enum shop_item {
    SHOP_TRAP,
    SHOP_PERCHES,
    SHOP_BIRD,
    SHOP_SPARE_TRAP,
    SHOP_SPARE_BIRD,
    SHOP_DNA_TEST,
    SHOP_DECORATION,
};
extern const struct vocabulary shop_item_words;

enum { SHOP_UNSPECIFIED = -1 };

struct purchase {
    enum shop_item item;
    breed_index breed; // of a bird, or SHOP_UNSPECIFIED
    int sex;           // likewise
    int decoration;    // likewise
    int64_t bird;      // to test, or 0
};

struct offer {
    enum shop_item item;
    int64_t price;
    breed_index breed; // of a bird, or SHOP_UNSPECIFIED
    int perches;       // that the loft would then have, or 0
    int decoration;    // if the item is one
};

enum { SHOP_OFFERS_MAX = BREED_COUNT + DECORATION_COUNT + 5 };

size_t shop_offers(const struct loft *loft, struct offer offers[SHOP_OFFERS_MAX]);
bool shop_allows(const struct loft *loft, const struct offer *offer, struct refusal *refusal);
// Adds the bird of an offer that is allowed. The caller takes the payment.
struct bird *shop_deliver_bird(struct change *change, const struct offer *offer, int sex);
bool shop_buy(struct change *change, struct purchase purchase);

// dealer.c: the dealer, who buys any bird but pays well only for caught strays.
int dealer_price(const struct bird *bird);
// All of the birds go, or none.
bool dealer_sell(struct change *change, const struct bird_ids *birds);
