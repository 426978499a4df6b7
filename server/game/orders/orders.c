#include "game/orders/orders.h"

#include "game/birds/traits.h"
#include "game/breeding/blood.h"
#include "game/breeding/knowledge.h"
#include "game/breeding/studbook.h"
#include "game/breeding/trait_odds.h"
#include "game/economy/shop.h"

// Below this, a pair is not worth suggesting.
static const double least_chance_suggested = 0.005;

// The board tries every bird on every order, and has no use for the words.
#define fall_short(refusal, ...) ((refusal) && refuse(refusal, __VA_ARGS__))

static bool is_breed_wanted(const struct order *order, const struct bird *bird)
{
    return order->breed == ANY_BREED || (!bird->is_cross && bird->breed == order->breed);
}

static bool bred_parent(const struct loft *loft, int64_t id, const struct breeder_finder *breeders)
{
    const struct bird *parent = loft_bird(loft, id);
    return parent ? loft_bred(loft, parent)
                  : breeders->find(breeders->context, id) == loft->keeper_id;
}

bool order_is_met_by(const struct order *order, const struct loft *loft, const struct bird *bird,
                     const struct breeder_finder *breeders, struct refusal *refusal)
{
    const char *buyer = order->buyer->name;
    if (!loft_bred(loft, bird))
        return fall_short(refusal, "not_own_nest",
                          "%s wants a bird from your own nest, and %s did not hatch there.", buyer,
                          bird->name);
    if (!is_breed_wanted(order, bird))
        return fall_short(refusal, "wrong_breed",
                          "%s wants a bird that is at least three quarters %s, and %s is not.",
                          buyer, breeds[order->breed].name, bird->name);
    word_set missing = order->traits & ~traits_shown(&bird->genes);
    if (missing)
        return fall_short(refusal, "trait_missing",
                          "%s wants a bird that shows %s, and %s does not.", buyer,
                          trait_name((enum trait)__builtin_ctzll(missing)), bird->name);
    if (order->needs_bred_parent && !bred_parent(loft, bird->sire, breeders) &&
        !bred_parent(loft, bird->dam, breeders))
        return fall_short(refusal, "no_bred_parent",
                          "%s wants a bird with a parent from your own nest, and %s has none.",
                          buyer, bird->name);
    return true;
}

bool order_can_take(const struct loft *loft, const struct bird *bird, struct refusal *refusal)
{
    return bird_is_free(bird, refusal) && bird_is_unlocked(bird, refusal) &&
           loft_can_spare_a_bird(loft, refusal);
}

static bool is_unfilled(const struct order *order, struct refusal *refusal)
{
    return !order->filled_with ||
           refuse(refusal, "already_filled",
                  "%s already has a bird from you. A loft fills each order once.",
                  order->buyer->name);
}

bool order_fill(struct change *change, const struct order *order, int64_t id,
                const struct breeder_finder *breeders)
{
    struct loft *loft = &change->loft;
    struct bird *bird = is_unfilled(order, &change->refusal) ? change_kept_bird(change, id) : NULL;
    if (!bird || !order_is_met_by(order, loft, bird, breeders, &change->refusal) ||
        !order_can_take(loft, bird, &change->refusal) || !change_price_stands(change, order->pays))
        return false;

    change_pay(change, "order", order->pays);
    struct event *event = change_emit(change, EVENT_ORDER_FILLED, bird);
    event->detail = order->buyer->id;
    event->amount = order->pays;
    loft_lose_bird(loft, bird, BIRD_SOLD);
    return true;
}

static struct offer cock_offer(const struct order *order)
{
    return (struct offer){SHOP_BIRD, order->cock_price, .breed = order->cock_breed};
}

bool order_cock_is_for_sale(const struct order *order, const struct loft *loft,
                            struct refusal *refusal)
{
    if (order->cock_bought)
        return refuse(refusal, "already_bought",
                      "The travelling dealer has one cock a loft for each order, and you have "
                      "bought this one.");
    struct offer offer = cock_offer(order);
    return shop_allows(loft, &offer, refusal);
}

const struct bird *order_buy_cock(struct change *change, const struct order *order)
{
    if (!order->cock_price) {
        refusal_set(&change->refusal, "not_for_sale",
                    "The travelling dealer has no cock for an easy order. Try your own birds, or "
                    "the shop's.");
        return NULL;
    }
    if (!change_price_stands(change, order->cock_price) ||
        !order_cock_is_for_sale(order, &change->loft, &change->refusal))
        return NULL;

    struct offer offer = cock_offer(order);
    struct bird *cock = shop_deliver_bird(change, &offer, SEX_COCK);
    cock->genes = order->cock_genes;
    knowledge_add_dna_test(cock);
    change_pay(change, "order_cock", -order->cock_price);
    change_emit(change, EVENT_COCK_BOUGHT, cock)->amount = order->cock_price;
    studbook_enter(change, cock);
    return cock;
}

// All that the order asks but its traits.
static bool family_suits(const struct order *order, const struct loft *loft,
                         const struct bird *cock, const struct bird *hen)
{
    if (order->needs_bred_parent && !loft_bred(loft, cock) && !loft_bred(loft, hen))
        return false;
    return order->breed == ANY_BREED || blood_makes_breed(cock, hen, order->breed);
}

double order_chance(const struct order *order, const struct loft *loft,
                    const struct pairing *pairing)
{
    if (!family_suits(order, loft, pairing->cock, pairing->hen))
        return 0;
    struct parent_odds cock, hen;
    trait_odds_of_parent(pairing->cock, order->traits, &cock);
    trait_odds_of_parent(pairing->hen, order->traits, &hen);
    return trait_odds_of_chick(&cock, &hen);
}

static bool is_of_age(const struct loft *loft, const struct bird *bird, enum sex sex)
{
    return bird->sex == sex && bird_is_kept(bird) && bird->status != BIRD_LOST &&
           bird_age_days(bird, loft->day) >= BREEDING_AGE_DAYS;
}

// Keeps the list in order, and returns its new length.
static size_t rank_pair(struct suggested_pair pairs[SUGGESTED_PAIRS], size_t count,
                        struct suggested_pair pair)
{
    size_t place = count;
    for (; place > 0 && pairs[place - 1].chance < pair.chance; place--) {
        if (place < SUGGESTED_PAIRS)
            pairs[place] = pairs[place - 1];
    }
    if (place < SUGGESTED_PAIRS)
        pairs[place] = pair;
    return count + (count < SUGGESTED_PAIRS);
}

size_t order_best_pairs(const struct order *order, const struct loft *loft,
                        struct suggested_pair pairs[SUGGESTED_PAIRS])
{
    const struct bird *hens[LOFT_BIRDS_MAX];
    struct parent_odds of_hens[LOFT_BIRDS_MAX], of_cock;
    size_t hen_count = 0, count = 0;
    FOR_EACH_BIRD (hen, loft) {
        if (!is_of_age(loft, hen, SEX_HEN))
            continue;
        trait_odds_of_parent(hen, order->traits, &of_hens[hen_count]);
        hens[hen_count++] = hen;
    }
    FOR_EACH_BIRD (cock, loft) {
        if (!is_of_age(loft, cock, SEX_COCK))
            continue;
        trait_odds_of_parent(cock, order->traits, &of_cock);
        for (size_t i = 0; i < hen_count; i++) {
            if (!family_suits(order, loft, cock, hens[i]))
                continue;
            double chance = trait_odds_of_chick(&of_cock, &of_hens[i]);
            if (chance >= least_chance_suggested)
                count = rank_pair(pairs, count, (struct suggested_pair){cock, hens[i], chance});
        }
    }
    return count;
}
