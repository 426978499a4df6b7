// A breeder to order: reads the board, buys the travelling dealer's cocks, and fills what it can.

#include "support/bots/birds.h"
#include "support/bots/mirror.h"

// The bots keep coins for their other moves.
enum { COINS_KEPT = 50 };

static const json_t *open_orders(const struct view *view)
{
    return value_at(plan_result(view, "orders.read"), "orders");
}

// From the board as it was last read, so the order may have closed, or the bird have gone.
static json_t *fill(const struct view *view)
{
    const json_t *orders = open_orders(view), *order;
    size_t i;
    json_array_foreach (orders, i, order) {
        const char *bird = json_string_value(rng_item(view->rng, value_at(order, "fits")));
        if (bird && json_object_get(value_at(view->state, "birds"), bird))
            return json_pack("{sssssO}", "order", text_at(order, "id"), "bird", bird, "price",
                             value_at(order, "pays"));
    }
    return NULL;
}

static json_t *buy_cock(const struct view *view)
{
    const json_t *order = rng_item(view->rng, open_orders(view));
    json_int_t price = integer_at(order, "cock.price");
    if (!price || value_at(order, "cock.refusal") || !can_pay(view, price + COINS_KEPT) ||
        free_perches(view) < 1)
        return NULL;
    return json_pack("{sssI}", "order", text_at(order, "id"), "price", price);
}

json_t *plan_pair_for_order(const struct view *view)
{
    const json_t *pair =
        rng_item(view->rng, value_at(rng_item(view->rng, open_orders(view)), "pairs"));
    const json_t *birds = value_at(view->state, "birds");
    const char *cock = text_at(pair, "cock"), *hen = text_at(pair, "hen");
    if (!pair || !is_breeding_cock(view, json_object_get(birds, cock)) ||
        !is_breeding_hen(view, json_object_get(birds, hen)))
        return NULL;
    return json_pack("{ssss}", "cock", cock, "hen", hen);
}

const struct move order_moves[] = {
    {"orders.read", 15, .plan = plan_always, .query = true, .consulted = true,
     .sequels = {"order.fill"}},
    {"order.fill", 2, .plan = fill, .trace = "order_filled", .needs = NEEDS_MONTHS},
    {"order.buy_cock", 2, .plan = buy_cock, .trace = "cock_bought", .needs = NEEDS_MONTHS},
    {"orders.history", 1, .plan = plan_always, .query = true},
    {0},
};
