#include "game/economy/shop.h"

static const struct {
    int stray[RARITY_COUNT];
    int any_other;
} prices = {.stray = {15, 30, 60, 150, 400, 1000}, .any_other = 5};

int dealer_price(const struct bird *bird)
{
    return bird->origin == ORIGIN_STRAY ? prices.stray[bird_breed(bird)->rarity] : prices.any_other;
}

bool dealer_sell(struct change *change, const struct bird_ids *birds)
{
    int64_t total = 0;
    for (size_t i = 0; i < birds->count; i++) {
        struct bird *bird = change_free_bird(change, birds->ids[i]);
        if (!bird || !bird_is_unlocked(bird, &change->refusal))
            return false;

        int price = dealer_price(bird);
        total += price;
        change_pay(change, "dealer", price);
        change_emit(change, EVENT_SOLD, bird)->amount = price;
        loft_lose_bird(&change->loft, bird, BIRD_SOLD);
    }
    return loft_keeps_a_bird(&change->loft, &change->refusal) && change_price_stands(change, total);
}
