#include "game/orders/board.h"

#include "game/birds/traits.h"
#include "game/breeding/trait_odds.h"
#include "game/contests/contests.h"

#include <assert.h>
#include <inttypes.h>

static const struct tier {
    const char *id;
    int every_days, open_days;
    int pays_least, pays_most;
    int cock_price;
    int first_buyer, buyers; // more than there are open orders, so that nobody has two
} tiers[TIER_COUNT] = {
    [TIER_EASY] = {"easy", 1, 2, 60, 100, 0, 0, 5},
    [TIER_MIDDLING] = {"middling", 2, 5, 250, 350, 100, 5, 4},
    [TIER_HARD] = {"hard", 7, 14, 700, 900, 250, 9, 3},
};
const struct vocabulary tier_words = VOCABULARY_OF(tiers, id);

static const struct {
    int coins_step;
    int traits_asked; // by all but an easy order
    double hard_trait_share_below;
    // Easy orders take turns. So one of the two that are open always asks for what a new loft's
    // own birds pass on, and the other mostly for what a shop bird or a stray can.
    double easy_weights[2][TRAIT_COUNT];
} rule = {
    .coins_step = 10,
    .traits_asked = 2,
    .hard_trait_share_below = 0.25,
    .easy_weights = {{[TRAIT_GRIZZLE] = 3, [TRAIT_SPREAD] = 3, [TRAIT_CHECK] = 2},
                     {[TRAIT_ASH_RED] = 3,
                      [TRAIT_SLIPPER] = 3,
                      [TRAIT_T_CHECK] = 2,
                      [TRAIT_CREST] = 2,
                      [TRAIT_GROUSE] = 2,
                      [TRAIT_DILUTE] = 1}},
};

// Orders are counted from before the realm began, so that its first board is full. An order's id
// is the day of that count on which it opens, and then a digit for its tier.
enum { DAYS_BEFORE_REALM = 28, IDS_A_DAY = 10 };

static breed_index roll_breed(enum rarity least, enum rarity most, struct dice *dice)
{
    double weights[BREED_COUNT];
    for (breed_index breed = 0; breed < BREED_COUNT; breed++)
        weights[breed] = breeds[breed].rarity >= least && breeds[breed].rarity <= most;
    return (breed_index)dice_weighted(dice, weights, BREED_COUNT);
}

static word_set traits_seldom_in(const struct breed *breed)
{
    word_set seldom = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (trait_odds_of_breed(breed, word_set_of(trait)) < rule.hard_trait_share_below)
            seldom |= word_set_of(trait);
    }
    return seldom;
}

static void roll_wants(struct order *order, int number, struct dice *dice)
{
    order->breed = ANY_BREED;
    if (order->tier == TIER_EASY) {
        const double *weights = rule.easy_weights[number % 2];
        order->traits = word_set_of((int)dice_weighted(dice, weights, TRAIT_COUNT));
    } else if (order->tier == TIER_MIDDLING) {
        order->traits = traits_roll(ALL_TRAITS, rule.traits_asked, dice);
    } else {
        order->breed = roll_breed(RARITY_UNCOMMON, RARITY_RARE, dice);
        order->traits =
            traits_roll(traits_seldom_in(&breeds[order->breed]), rule.traits_asked, dice);
        order->needs_bred_parent = true;
    }
}

// He has each trait's allele on his sire's strand, and nothing that would cover it in his chicks.
static void roll_cock(struct order *order, struct dice *dice)
{
    order->cock_breed =
        order->breed == ANY_BREED ? roll_breed(RARITY_COMMON, RARITY_COMMON, dice) : order->breed;
    struct genes *genes = &order->cock_genes;
    *genes = genes_draw(&breeds[order->cock_breed].genes, SEX_COCK, dice);

    char needed[LOCUS_COUNT];
    traits_need(order->traits, needed);
    for (enum locus locus = 0; locus < LOCUS_COUNT; locus++) {
        if (needed[locus] != ALLELE_NONE)
            genes->from_sire[locus] = needed[locus];
        if (needed[locus] == ALLELE_WILD)
            genes->from_dam[locus] = ALLELE_WILD;
    }
}

// `number` counts the tier's orders.
static struct order roll_order(const struct dice_key *realm_key, enum order_tier kind, int number)
{
    const struct tier *tier = &tiers[kind];
    int day = number * tier->every_days;
    struct order order = {
        .id = (int64_t)day * IDS_A_DAY + kind + 1,
        .tier = kind,
        .opens_ms = (int64_t)(day - DAYS_BEFORE_REALM) * REALM_DAY_MS,
        .buyer = &townsfolk[tier->first_buyer + number % tier->buyers],
        .cock_price = tier->cock_price,
    };
    order.closes_ms = order.opens_ms + (int64_t)tier->open_days * REALM_DAY_MS;
    order.letters = &order.buyer->letters[number / tier->buyers % LETTERS_EACH];

    struct dice dice = dice_for(realm_key, DICE_ORDER, kind, day, 0);
    order.pays = rule.coins_step * dice_between(&dice, tier->pays_least / rule.coins_step,
                                                tier->pays_most / rule.coins_step);
    roll_wants(&order, number, &dice);
    if (order.cock_price)
        roll_cock(&order, &dice);
    return order;
}

void order_board_at(const struct dice_key *realm_key, int64_t now_ms, struct order_board *board)
{
    int today = (int)(now_ms / REALM_DAY_MS) + DAYS_BEFORE_REALM;
    board->next_ms = (now_ms / REALM_DAY_MS + 1) * REALM_DAY_MS;
    board->count = 0;
    for (enum order_tier kind = 0; kind < TIER_COUNT; kind++) {
        const struct tier *tier = &tiers[kind];
        int last_closed = (today - tier->open_days) / tier->every_days;
        for (int number = last_closed + 1; number <= today / tier->every_days; number++) {
            assert(board->count < OPEN_ORDERS_MAX);
            board->orders[board->count++] = roll_order(realm_key, kind, number);
        }
    }
}

// Whether it is the id of an order that has been open, before this one of the same tier was.
static bool came_before(int64_t id, const struct order *order)
{
    int64_t step = (int64_t)tiers[order->tier].every_days * IDS_A_DAY;
    return id < order->id && (order->id - id) % step == 0;
}

const struct order *order_board_find(const struct order_board *board, int64_t id,
                                     struct refusal *refusal)
{
    bool has_closed = false;
    for (const struct order *order = board->orders; order < board->orders + board->count; order++) {
        if (order->id == id)
            return order;
        has_closed |= came_before(id, order);
    }
    if (has_closed)
        refusal_set(refusal, "order_closed", "That order has closed. The board has newer ones.");
    else
        refusal_set(refusal, "no_such_order", "The board has no order %" PRId64 ".", id);
    return NULL;
}

void order_example(const struct order *order, breed_index *breed, struct genes *genes)
{
    *breed =
        order->breed == ANY_BREED ? vocabulary_find(&breed_words, "racing_homer") : order->breed;
    *genes = genes_wild(SEX_COCK);
    // What most of the breed have, such as a crest, unless the order asks otherwise.
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (trait_odds_of_breed(&breeds[*breed], word_set_of(trait)) > 0.5)
            traits_give(genes, word_set_of(trait));
    }
    traits_give(genes, order->traits);
}

breed_index order_shop_breed(const struct order *order, double *share)
{
    breed_index best = 0;
    *share = 0;
    for (breed_index breed = 0; breed < BREED_COUNT; breed++) {
        if (breeds[breed].rarity != RARITY_COMMON)
            continue;
        double chance = trait_odds_of_breed(&breeds[breed], order->traits);
        if (chance > *share) {
            best = breed;
            *share = chance;
        }
    }
    return best;
}
