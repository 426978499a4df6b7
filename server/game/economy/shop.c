#include "game/economy/shop.h"

#include "game/birds/new_bird.h"
#include "game/birds/perches.h"
#include "game/breeding/gene_discovery.h"
#include "game/breeding/studbook.h"
#include "game/economy/goals.h"

static const struct {
    int trap_price, bird_price, dna_test_price;
    int bird_age_days_least, bird_age_days_most;
    uint8_t bird_bond;
    const char *spare_breed;
    int spare_trap_from_day; // or spending all on the pets first would get it for nothing
} rule = {
    .trap_price = 150,
    .bird_price = 60,
    .dna_test_price = 25,
    .bird_age_days_least = 90,
    .bird_age_days_most = 240,
    .bird_bond = 40,
    .spare_breed = "flying_tippler",
    .spare_trap_from_day = 25,
};

static const struct {
    int perches, price;
} upgrades[] = {{16, 200}, {24, 1000}, {36, 3500}, {PERCHES_MAX, 10000}};

static const char *const item_ids[] = {
    [SHOP_TRAP] = "trap",
    [SHOP_PERCHES] = "perches",
    [SHOP_BIRD] = "bird",
    [SHOP_SPARE_TRAP] = "spare_trap",
    [SHOP_SPARE_BIRD] = "spare_bird",
    [SHOP_DNA_TEST] = "dna_test",
    [SHOP_DECORATION] = "decoration",
};
const struct vocabulary shop_item_words = VOCABULARY(item_ids);

size_t shop_offers(const struct loft *loft, struct offer offers[SHOP_OFFERS_MAX])
{
    size_t count = 0;
    if (!loft->has_trap)
        offers[count++] = (struct offer){SHOP_TRAP, rule.trap_price, .breed = SHOP_UNSPECIFIED};

    // A loft earns with a Trap and a bird. Short of either, the neighbour takes what coins there
    // are.
    if (!loft->has_trap && loft->coins < rule.trap_price && loft->day >= rule.spare_trap_from_day)
        offers[count++] = (struct offer){SHOP_SPARE_TRAP, loft->coins, .breed = SHOP_UNSPECIFIED};
    if (loft_mouths(loft) == 0 && loft->coins < rule.bird_price) {
        breed_index breed = vocabulary_find(&breed_words, rule.spare_breed);
        offers[count++] = (struct offer){SHOP_SPARE_BIRD, loft->coins, .breed = breed};
    }

    for (size_t i = 0; i < ARRAY_LENGTH(upgrades); i++) {
        if (upgrades[i].perches > loft->perches) {
            offers[count++] = (struct offer){SHOP_PERCHES, upgrades[i].price, SHOP_UNSPECIFIED,
                                             .perches = upgrades[i].perches};
            break;
        }
    }
    for (breed_index breed = 0; breed < BREED_COUNT; breed++) {
        if (breeds[breed].rarity == RARITY_COMMON)
            offers[count++] = (struct offer){SHOP_BIRD, rule.bird_price, .breed = breed};
    }
    offers[count++] = (struct offer){SHOP_DNA_TEST, rule.dna_test_price, .breed = SHOP_UNSPECIFIED};
    for (int each = 0; each < DECORATION_COUNT; each++) {
        if (!word_set_has(loft->decorations, each))
            offers[count++] = (struct offer){SHOP_DECORATION, decorations[each].price,
                                             SHOP_UNSPECIFIED, .decoration = each};
    }
    return count;
}

bool shop_allows(const struct loft *loft, const struct offer *offer, struct refusal *refusal)
{
    bool is_trap = offer->item == SHOP_TRAP || offer->item == SHOP_SPARE_TRAP;
    if (!loft->has_trap && !is_trap && offer->item != SHOP_SPARE_BIRD)
        return refuse(refusal, "trap_first",
                      "Buy the Trap first: it is how a loft earns its keep.");
    if (offer->breed != SHOP_UNSPECIFIED && !perches_are_free(loft, 1, refusal))
        return false;
    return loft_can_afford(loft, offer->price, refusal);
}

static bool find_offer(struct change *change, struct purchase purchase, struct offer *found)
{
    struct offer offers[SHOP_OFFERS_MAX];
    size_t count = shop_offers(&change->loft, offers);
    for (size_t i = 0; i < count; i++) {
        *found = offers[i];
        if (found->item == purchase.item &&
            (purchase.item != SHOP_BIRD || found->breed == purchase.breed) &&
            (purchase.item != SHOP_DECORATION || found->decoration == purchase.decoration))
            return true;
    }

    struct refusal *refusal = &change->refusal;
    switch (purchase.item) {
    case SHOP_TRAP:
        return refuse(refusal, "already_owned", "You already have the Trap.");
    case SHOP_PERCHES:
        return refuse(refusal, "already_owned", "The loft has no room for more than %d perches.",
                      PERCHES_MAX);
    case SHOP_BIRD:
        if (purchase.breed == SHOP_UNSPECIFIED)
            return refuse(refusal, "bad_argument", "Say which \"breed\" of bird to buy.");
        return refuse(refusal, "not_for_sale",
                      "The shop has only common breeds. The %s comes as a stray.",
                      breeds[purchase.breed].name);
    case SHOP_DECORATION:
        if (purchase.decoration == SHOP_UNSPECIFIED)
            return refuse(refusal, "bad_argument", "Say which \"decoration\" to buy.");
        return refuse(refusal, "already_owned", "You already have that: %s.",
                      decorations[purchase.decoration].name);
    default:
        return refuse(
            refusal, "not_for_sale",
            "The neighbour's spares are for a keeper who has long been unable to afford the shop.");
    }
}

struct bird *shop_deliver_bird(struct change *change, const struct offer *offer, int sex)
{
    struct dice dice = dice_for(&change->loft.key, DICE_SHOP, 0, ++change->loft.birds_bought, 0);
    bool spare = offer->item == SHOP_SPARE_BIRD;
    struct new_bird facts = {
        .breed = offer->breed,
        .origin = spare ? ORIGIN_NEIGHBOUR : ORIGIN_SHOP,
        .bond = spare ? BOND_TO_FLY : rule.bird_bond,
    };
    facts.age_days = dice_between(&dice, rule.bird_age_days_least, rule.bird_age_days_most);
    facts.sex = sex == SHOP_UNSPECIFIED ? genes_roll_sex(&dice) : (enum sex)sex;
    return new_bird_add(change, facts, &dice);
}

static struct bird *bird_to_test(struct change *change, int64_t id)
{
    if (!id) {
        refusal_set(&change->refusal, "bad_argument", "Say which \"bird\" to test.");
        return NULL;
    }
    struct bird *bird = change_kept_bird(change, id);
    return bird && gene_discovery_can_test(bird, &change->refusal) ? bird : NULL;
}

static void pay_for(struct change *change, const struct offer *offer, const struct bird *bird)
{
    change_pay(change, item_ids[offer->item], -offer->price);
    struct event *event = change_emit(change, EVENT_BOUGHT, bird);
    event->detail =
        offer->item == SHOP_DECORATION ? decorations[offer->decoration].id : item_ids[offer->item];
    event->amount = offer->price;
}

bool shop_buy(struct change *change, struct purchase purchase)
{
    struct loft *loft = &change->loft;
    struct offer offer;
    if (!find_offer(change, purchase, &offer) || !change_price_stands(change, offer.price) ||
        !shop_allows(loft, &offer, &change->refusal))
        return false;

    struct bird *bird = NULL;
    if (offer.breed != SHOP_UNSPECIFIED)
        bird = shop_deliver_bird(change, &offer, purchase.sex);
    else if (offer.item == SHOP_DNA_TEST && !(bird = bird_to_test(change, purchase.bird)))
        return false;
    pay_for(change, &offer, bird);

    switch (offer.item) {
    case SHOP_TRAP:
    case SHOP_SPARE_TRAP:
        loft->has_trap = true;
        goals_reach(change, GOAL_BUY_TRAP);
        break;
    case SHOP_PERCHES:
        loft->perches = offer.perches;
        loft->nest_boxes += loft->nest_boxes < NESTS_MAX;
        goals_reach(change, GOAL_MORE_PERCHES);
        break;
    case SHOP_BIRD:
    case SHOP_SPARE_BIRD:
        studbook_enter(change, bird);
        break;
    case SHOP_DNA_TEST:
        gene_discovery_by_dna_test(change, bird);
        break;
    case SHOP_DECORATION:
        decorations_add(change, offer.decoration);
    }
    return true;
}
