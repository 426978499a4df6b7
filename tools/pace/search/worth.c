#include "pace/search/loop_search.h"

#include "game/contests/contests.h"
#include "game/economy/shop.h"
#include "store/contests/heats.h"

#include <stdlib.h>

static int64_t fee_staked(const struct keeper *keeper, const json_t *bird)
{
    struct heat heat;
    int64_t id = strtoll(text_at(bird, "heat"), NULL, 10);
    if (!id || !heats_load(realm_store(keeper->realm->host.realm), id, &heat))
        return 0;
    return contests[heat.contest].fee;
}

static int64_t worth_of_birds(const struct keeper *keeper)
{
    int64_t sum = 0;
    bool can_be_emptied = true;
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird) {
        sum += integer_at(bird, "dealer_price") + fee_staked(keeper, bird);
        can_be_emptied &= text_is(bird, "status", "lost") || text_is(bird, "status", "listed");
    }
    return sum + (can_be_emptied ? dealer_price(&(struct bird){.origin = ORIGIN_NEIGHBOUR}) : 0);
}

// The first of a breed pays the dealer's price, and can then be sold for it.
static int64_t worth_of_stray(const json_t *stray)
{
    return 2 * integer_at(stray, "dealer_price") + integer_at(stray, "reward");
}

static int64_t worth_of_goals(const struct keeper *keeper)
{
    int64_t sum = 0;
    const json_t *all = value_at(keeper->realm->catalog, "career.goals");
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *goal = json_array_get(all, i);
        if (!listed_at(keeper->state, "loft.goals", text_at(goal, "id")))
            sum += integer_at(goal, "coins");
    }
    return sum;
}

void claims_renew(struct claims *claims, struct keeper *keeper)
{
    json_decref(claims->board);
    claims->board = json_incref(value_at(keeper_ask(keeper, "orders.read", "{}"), "orders"));
}

void claims_free(struct claims *claims)
{
    json_decref(claims->board);
    json_decref(claims->filled);
}

int64_t claims_worth(const struct claims *claims)
{
    int64_t sum = 0;
    for (size_t i = 0; i < json_array_size(claims->board); i++) {
        const json_t *order = json_array_get(claims->board, i);
        if (!json_object_get(claims->filled, text_at(order, "id")))
            sum += integer_at(order, "pays");
    }
    return sum;
}

int64_t worth_of(const struct keeper *keeper)
{
    return keeper_coins(keeper) + worth_of_birds(keeper) +
           integer_at(keeper->state, "hedgehog.foraging.basket_coins") +
           worth_of_stray(value_at(keeper->state, "stray")) + worth_of_goals(keeper);
}
