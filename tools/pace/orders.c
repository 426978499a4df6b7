#include "pace/orders.h"

#include <math.h>

enum {
    COINS_IN_HAND = 50,
    SHOPPING_COINS_LEAST = 100,
    DAUGHTERS_KEPT = 3,
    CLUTCH_MS = 12 * HOUR_MS,
    TWO_GENERATIONS_MS = 3 * REAL_DAY_MS,
};

// What a first cross with the dealer's cock is taken to be worth, as a share of the order's pay.
static const double first_cross_worth = 0.3;
// Once the cock is paid for, a keeper goes on at longer odds.
static const double long_odds_least = 0.03;

#define FOR_EACH_UNFILLED(order, fancier)                                                          \
    for (size_t left = json_array_size((fancier)->board); left-- > 0;)                             \
        for (json_t *order = json_array_get((fancier)->board, left);                               \
             order && !value_at(order, "filled"); order = NULL)

static json_t *first_of(const json_t *order, const char *list)
{
    return json_array_get(value_at(order, list), 0);
}

static double chance_of(const json_t *pair)
{
    return json_number_value(value_at(pair, "chance"));
}

static bool has_its_bird(const json_t *order)
{
    return first_of(order, "fits") || first_of(order, "fits_later");
}

bool order_is_in_reach(const json_t *order)
{
    return has_its_bird(order) || chance_of(first_of(order, "pairs")) >= order_chance_least;
}

static int64_t ms_left(const struct fancier *fancier, const json_t *order)
{
    return integer_at(order, "closes_ms") - seeded_realm_now_ms(fancier->keeper.realm);
}

static void read_board(struct fancier *fancier)
{
    json_decref(fancier->board);
    fancier->board =
        json_incref(value_at(keeper_ask(&fancier->keeper, "orders.read", "{}"), "orders"));
}

// The poorest racer of those that fit.
static const char *bird_to_give(const struct keeper *keeper, const json_t *fits)
{
    const char *poorest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < json_array_size(fits); i++) {
        const char *id = json_string_value(json_array_get(fits, i));
        double potential = bird_mean_potential(keeper_bird(keeper, id));
        if (potential < least) {
            poorest = id;
            least = potential;
        }
    }
    return poorest;
}

static bool fill_one(struct fancier *fancier)
{
    FOR_EACH_UNFILLED(order, fancier)
    {
        const char *bird = bird_to_give(&fancier->keeper, value_at(order, "fits"));
        if (bird && keeper_do(&fancier->keeper, "order.fill", "{sO,ss}", "order",
                              value_at(order, "id"), "bird", bird))
            return true;
    }
    return false;
}

static bool needs_the_cock(const struct fancier *fancier, const json_t *order)
{
    const json_t *cock = value_at(order, "cock");
    bool takes_two_generations = value_at(order, "breed") || first_of(cock, "carries");
    return cock && !value_at(cock, "refusal") && !order_is_in_reach(order) &&
           ms_left(fancier, order) >=
               (takes_two_generations ? TWO_GENERATIONS_MS : 2 * CLUTCH_MS) &&
           keeper_coins(&fancier->keeper) >= integer_at(cock, "price") + COINS_IN_HAND;
}

// There is work for one cock more than there are nests, since daughters take time to grow.
static bool buy_a_cock(struct fancier *fancier)
{
    int at_work = 0;
    FOR_EACH_UNFILLED(order, fancier)
    at_work += value_at(order, "cock.bought") && ms_left(fancier, order) > CLUTCH_MS;
    FOR_EACH_UNFILLED(order, fancier)
    {
        if (at_work <= fancier->habit->order_nests && needs_the_cock(fancier, order))
            return keeper_decide(&fancier->keeper, "order.buy_cock", "{sO}", "order",
                                 value_at(order, "id"));
    }
    return false;
}

// An easy order has no cock, and names the shop's likeliest breed. A keeper tries one bird of it.
static bool buy_from_the_shop(struct fancier *fancier)
{
    FOR_EACH_UNFILLED(order, fancier)
    {
        const char *id = text_at(order, "id");
        if (!value_at(order, "in_shop") || order_is_in_reach(order) ||
            ms_left(fancier, order) < CLUTCH_MS || json_object_get(fancier->shopped_for, id) ||
            keeper_coins(&fancier->keeper) < SHOPPING_COINS_LEAST)
            continue;
        if (keeper_decide(&fancier->keeper, "shop.buy", "{ss,ss,ss}", "item", "bird", "breed",
                          text_at(order, "in_shop.breed"), "sex", "cock")) {
            json_object_set_new(fancier->shopped_for, id, json_true());
            return true;
        }
    }
    return false;
}

// Of the order's cock, as a new array of ids.
static json_t *daughters_of(const struct keeper *keeper, const json_t *order)
{
    json_t *daughters = json_array(), *bird;
    const char *id;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird) {
        if (text_is(bird, "sex", "hen") &&
            json_equal(value_at(bird, "sire"), value_at(order, "cock.bought")))
            json_array_append_new(daughters, json_string(id));
    }
    return daughters;
}

// Half of the perches at most go to the orders.
static void set_aside(struct fancier *fancier, const json_t *id)
{
    int64_t room = integer_at(fancier->keeper.state, "loft.perches") / 2;
    if (id && (int64_t)json_object_size(fancier->order_stock) < room)
        json_object_set_new(fancier->order_stock, json_string_value(id), json_true());
}

static double least_chance_for(const json_t *order)
{
    return value_at(order, "cock.bought") ? long_odds_least : order_chance_least;
}

static void choose_stock(struct fancier *fancier)
{
    json_object_clear(fancier->order_stock);
    FOR_EACH_UNFILLED(order, fancier)
    {
        set_aside(fancier, value_at(first_of(order, "fits_later"), "bird"));
        set_aside(fancier, value_at(order, "cock.bought"));
    }
    FOR_EACH_UNFILLED(order, fancier)
    {
        const json_t *pair = first_of(order, "pairs");
        if (chance_of(pair) >= least_chance_for(order)) {
            set_aside(fancier, value_at(pair, "cock"));
            set_aside(fancier, value_at(pair, "hen"));
        }
        json_t *daughters = daughters_of(&fancier->keeper, order);
        for (size_t i = 0; i < DAUGHTERS_KEPT && !order_is_in_reach(order); i++)
            set_aside(fancier, json_array_get(daughters, i));
        json_decref(daughters);
    }
}

void orders_attend(struct fancier *fancier)
{
    read_board(fancier);
    while (fill_one(fancier) || buy_a_cock(fancier) || buy_from_the_shop(fancier))
        read_board(fancier);
    choose_stock(fancier);
}

struct match {
    const struct member *cock, *hen;
    double worth; // in coins
};

static bool can_sit(const struct member *member)
{
    return member && member->adult && member_is_free(member);
}

static struct match suggested_match(struct team *team, const json_t *order)
{
    const json_t *pairs = value_at(order, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const json_t *pair = json_array_get(pairs, i);
        struct match match = {.cock = team_member(team, text_at(pair, "cock")),
                              .hen = team_member(team, text_at(pair, "hen"))};
        double chance_in_a_clutch = 1 - pow(1 - chance_of(pair), CLUTCH_EGGS);
        match.worth = (double)integer_at(order, "pays") * chance_in_a_clutch;
        if (can_sit(match.cock) && can_sit(match.hen) && chance_of(pair) >= least_chance_for(order))
            return match;
    }
    return (struct match){0};
}

// With the hen that is most like what is wanted, for daughters to pair back to him.
static struct match first_cross(struct fancier *fancier, struct team *team, const json_t *order)
{
    struct match match = {.cock = team_member(team, text_at(order, "cock.bought"))};
    json_t *daughters = daughters_of(&fancier->keeper, order);
    bool has_enough = json_array_size(daughters) >= DAUGHTERS_KEPT - 1;
    json_decref(daughters);
    if (has_enough || !can_sit(match.cock) || order_is_in_reach(order) ||
        ms_left(fancier, order) < TWO_GENERATIONS_MS - CLUTCH_MS)
        return match;

    word_set wanted = traits_named(value_at(order, "traits"));
    int most_shown = -1;
    FOR_EACH_MEMBER (hen, team) {
        int shown = word_set_count(traits_seen_in(hen->bird) & wanted);
        if (!hen->cock && can_sit(hen) && shown > most_shown) {
            match.hen = hen;
            match.worth = first_cross_worth * (double)integer_at(order, "pays");
            most_shown = shown;
        }
    }
    return match;
}

bool orders_pair(struct fancier *fancier, struct team *team)
{
    struct match best = {0};
    FOR_EACH_UNFILLED(order, fancier)
    {
        if (has_its_bird(order) || ms_left(fancier, order) < CLUTCH_MS)
            continue;
        struct match matches[] = {suggested_match(team, order), first_cross(fancier, team, order)};
        for (size_t i = 0; i < ARRAY_LENGTH(matches); i++)
            best = matches[i].worth > best.worth ? matches[i] : best;
    }
    return best.worth > 0 && rearing_start_nest(fancier, best.cock, best.hen, JOB_BREEDING);
}
