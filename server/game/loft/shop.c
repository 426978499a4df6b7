#include "game/loft/shop.h"

#include "game/loft/newcomer.h"
#include "game/loft/trap.h"

static const struct {
    int trap_price, bird_price;
    int bird_age_days_least, bird_age_days_most;
    uint8_t bird_bond;
    const char *spare_breed;
    int spare_trap_from_day; // or spending all on the pets first would get it for nothing
} rule = {
    .trap_price = 150,
    .bird_price = 60,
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
};
const struct vocabulary shop_item_words = VOCABULARY(item_ids);

size_t shop_offers(const struct loft *loft, struct offer offers[SHOP_OFFERS_MAX])
{
    size_t count = 0;
    if (!loft->has_trap)
        offers[count++] = (struct offer){SHOP_TRAP, rule.trap_price, SHOP_UNSPECIFIED, 0};

    // A loft earns with a Trap and a bird. Short of either, the neighbour takes what coins there
    // are.
    if (!loft->has_trap && loft->coins < rule.trap_price && loft->day >= rule.spare_trap_from_day)
        offers[count++] = (struct offer){SHOP_SPARE_TRAP, loft->coins, SHOP_UNSPECIFIED, 0};
    if (loft_kept_count(loft) == 0 && loft->coins < rule.bird_price) {
        breed_index breed = vocabulary_find(&breed_words, rule.spare_breed);
        offers[count++] = (struct offer){SHOP_SPARE_BIRD, loft->coins, breed, 0};
    }

    for (size_t i = 0; i < ARRAY_LENGTH(upgrades); i++) {
        if (upgrades[i].perches > loft->perches) {
            offers[count++] = (struct offer){SHOP_PERCHES, upgrades[i].price, SHOP_UNSPECIFIED,
                                             upgrades[i].perches};
            break;
        }
    }
    for (breed_index breed = 0; breed < BREED_COUNT; breed++) {
        if (breeds[breed].rarity == RARITY_COMMON)
            offers[count++] = (struct offer){SHOP_BIRD, rule.bird_price, breed, 0};
    }
    return count;
}

bool shop_allows(const struct loft *loft, const struct offer *offer, struct refusal *refusal)
{
    if (!loft->has_trap && (offer->item == SHOP_BIRD || offer->item == SHOP_PERCHES))
        return refuse(refusal, "trap_first",
                      "Buy the Trap first: it is how a loft earns its keep.");
    if (offer->item == SHOP_BIRD && !trap_perch_is_free(loft, refusal))
        return false;
    return loft_can_afford(loft, offer->price, refusal);
}

static bool find_offer(struct change *change, struct order order, struct offer *found)
{
    struct offer offers[SHOP_OFFERS_MAX];
    size_t count = shop_offers(&change->loft, offers);
    for (size_t i = 0; i < count; i++) {
        *found = offers[i];
        if (found->item == order.item && (order.item != SHOP_BIRD || found->breed == order.breed))
            return true;
    }

    struct refusal *refusal = &change->refusal;
    switch (order.item) {
    case SHOP_TRAP:
        return refuse(refusal, "already_owned", "You already have the Trap.");
    case SHOP_PERCHES:
        return refuse(refusal, "already_owned", "The loft has no room for more than %d perches.",
                      PERCHES_MAX);
    case SHOP_BIRD:
        if (order.breed == SHOP_UNSPECIFIED)
            return refuse(refusal, "bad_argument", "Say which \"breed\" of bird to buy.");
        return refuse(refusal, "not_for_sale",
                      "The shop has only common breeds. The %s comes as a stray.",
                      breeds[order.breed].name);
    default:
        return refuse(
            refusal, "not_for_sale",
            "The neighbour's spares are for a keeper who has long been unable to afford the shop.");
    }
}

static struct bird *deliver_bird(struct change *change, const struct offer *offer, int sex)
{
    struct dice dice = dice_for(&change->loft.key, DICE_SHOP, 0, ++change->loft.birds_bought, 0);
    bool spare = offer->item == SHOP_SPARE_BIRD;
    struct newcomer newcomer = {
        .breed = offer->breed,
        .origin = spare ? ORIGIN_NEIGHBOUR : ORIGIN_SHOP,
        .bond = spare ? BOND_TO_FLY : rule.bird_bond,
    };
    newcomer.age_days = dice_between(&dice, rule.bird_age_days_least, rule.bird_age_days_most);
    newcomer.sex = sex == SHOP_UNSPECIFIED ? newcomer_roll_sex(&dice) : (enum sex)sex;
    return newcomer_add(change, newcomer, &dice);
}

bool shop_buy(struct change *change, struct order order)
{
    struct offer offer;
    if (!find_offer(change, order, &offer) || !shop_allows(&change->loft, &offer, &change->refusal))
        return false;

    const struct bird *bird = NULL;
    if (offer.item == SHOP_PERCHES)
        change->loft.perches = offer.perches;
    else if (offer.item == SHOP_TRAP || offer.item == SHOP_SPARE_TRAP)
        change->loft.has_trap = true;
    else
        bird = deliver_bird(change, &offer, order.sex);

    change_pay(change, item_ids[offer.item], -offer.price);
    struct event *event = change_emit(change, EVENT_BOUGHT, bird);
    event->detail = item_ids[offer.item];
    event->amount = offer.price;
    return true;
}
