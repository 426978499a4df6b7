#include "fixtures/families.h"
#include "game/birds/traits.h"
#include "game/breeding/knowledge.h"
#include "game/contests/contests.h"
#include "game/core/founding.h"
#include "game/economy/shop.h"
#include "game/orders/orders.h"

enum { KEEPER = 7, DEPARTED_BRED_HERE = 901, DEPARTED_BRED_ELSEWHERE = 902 };

#define CRESTED_STRAND "+++++++r++"

static int64_t find_breeder(void *context, int64_t bird)
{
    (void)context;
    return bird == DEPARTED_BRED_HERE ? KEEPER : KEEPER + 1;
}
static const struct breeder_finder breeders = {find_breeder, NULL};

static struct order crest_order(void)
{
    return (struct order){
        .buyer = townsfolk, .pays = 80, .traits = word_set_of(TRAIT_CREST), .breed = ANY_BREED};
}

static struct order hard_order(void)
{
    struct order order = crest_order();
    order.breed = order.cock_breed = vocabulary_find(&breed_words, "lahore");
    order.needs_bred_parent = true;
    order.cock_price = 150;
    order.cock_genes = genes_wild(SEX_COCK);
    genes_set(&order.cock_genes, LOCUS_CREST, ALLELE_CREST, ALLELE_WILD);
    return order;
}

static struct change *keepers_loft(void)
{
    struct change *change = new_loft();
    change->loft.keeper_id = KEEPER;
    return change;
}

static struct bird *add_own_crested(struct change *change, const char *breed)
{
    struct bird *bird = add_parent(change, breed, CRESTED_STRAND, CRESTED_STRAND);
    bird->origin = ORIGIN_BRED;
    bird->breeder = KEEPER;
    bird->sire = bird->dam = DEPARTED_BRED_ELSEWHERE;
    return bird;
}

Test(orders, a_bird_that_fits_leaves_as_sold_for_the_order_s_price)
{
    struct change *change = keepers_loft();
    struct order order = crest_order();
    struct bird *bird = add_own_crested(change, "modena");
    add_hen(change, "modena");
    cr_assert(order_fill(change, &order, bird->id, &breeders));
    cr_expect_eq(change->loft.coins, 280);
    cr_expect_eq(bird->status, BIRD_SOLD);
    cr_expect_str_eq(last_event(change, EVENT_ORDER_FILLED)->detail, "baker");

    order.filled_with = bird->id;
    expect_refused(change,
                   order_fill(change, &order, add_own_crested(change, "nun")->id, &breeders),
                   "already_filled");
}

Test(orders, each_way_of_falling_short_has_its_refusal)
{
    struct change *change = keepers_loft();
    struct order order = hard_order();
    struct bird *bird = add_own_crested(change, "lahore");
    bird->dam = DEPARTED_BRED_HERE;
    const struct bird right = *bird;
#define expect_refused_if(fault, code)                                                             \
    do {                                                                                           \
        fault;                                                                                     \
        expect_refused(change, order_fill(change, &order, bird->id, &breeders), code);             \
        *bird = right;                                                                             \
    } while (0)

    expect_refused(change, order_fill(change, &order, bird->id, &breeders), "last_bird");
    add_hen(change, "modena");
    expect_refused_if(bird->breeder = KEEPER + 1, "not_own_nest");
    expect_refused_if(bird->origin = ORIGIN_STRAY, "not_own_nest");
    expect_refused_if(bird->is_cross = true, "wrong_breed");
    expect_refused_if(bird->breed = 0, "wrong_breed");
    expect_refused_if(bird->genes.from_dam[LOCUS_CREST] = ALLELE_WILD, "trait_missing");
    cr_expect(strstr(change->refusal.message, "a crest"));
    expect_refused_if(bird->dam = DEPARTED_BRED_ELSEWHERE, "no_bred_parent");
    expect_refused_if(bird->status = BIRD_SQUAB, "too_young");
    expect_refused_if(bird->status = BIRD_EGG, "no_such_bird");
    expect_refused_if(bird->flew_today = true, "flew_today");
    expect_refused_if(bird->locked = true, "locked");
    expect_refused_if(change->price_seen = 90, "price_changed");
    change->price_seen = 80;
    cr_expect(order_fill(change, &order, bird->id, &breeders));
}

Test(orders, the_dealer_s_cock_is_a_tested_shop_bird_and_comes_once)
{
    struct change *change = keepers_loft();
    struct order order = hard_order(), easy = crest_order();
    expect_refused(change, order_buy_cock(change, &easy), "not_for_sale");

    const struct bird *cock = order_buy_cock(change, &order);
    cr_assert(cock);
    cr_expect_eq(change->loft.coins, 50);
    cr_expect(cock->sex == SEX_COCK && cock->origin == ORIGIN_SHOP && cock->breed == order.breed);
    cr_expect(cock->dna_tested && bird_age_days(cock, change->loft.day) >= BREEDING_AGE_DAYS);
    cr_expect_eq(knowledge_carried(cock), word_set_of(allele_place(LOCUS_CREST, 1)));
    cr_expect_eq(dealer_price(cock), 5);

    expect_refused(change, order_buy_cock(change, &order), "not_enough_coins");
    order.cock_bought = cock->id;
    expect_refused(change, order_buy_cock(change, &order), "already_bought");
}

Test(orders, a_hard_one_is_served_by_a_daughter_paired_back_to_the_dealer_s_cock)
{
    struct change *change = keepers_loft();
    struct order order = hard_order();
    struct bird *cock = loft_bird(&change->loft, order_buy_cock(change, &order)->id);
    struct bird *nun = add_hen(change, "nun");
    struct suggested_pair pairs[SUGGESTED_PAIRS];
    cr_expect_eq(order_chance(&order, &change->loft, &(struct pairing){.cock = cock, .hen = nun}),
                 0);
    cr_expect_eq(order_best_pairs(&order, &change->loft, pairs), 0);

    struct bird *daughter = lay_clutch(change, cock, nun);
    daughter->sex = SEX_HEN;
    daughter->genes = genes_wild(SEX_HEN);
    genes_set(&daughter->genes, LOCUS_CREST, ALLELE_WILD, ALLELE_CREST);
    knowledge_add_dna_test(daughter);
    daughter->status = BIRD_HOME;
    cr_expect_eq(order_best_pairs(&order, &change->loft, pairs), 0, "she is too young");
    daughter->hatched_on_day = change->loft.day - BREEDING_AGE_DAYS;
    cr_assert_eq(order_best_pairs(&order, &change->loft, pairs), 1);
    cr_expect(pairs[0].cock == cock && pairs[0].hen == daughter);
    expect_near(pairs[0].chance, 0.25, 1e-6);
}

Test(orders, the_likeliest_three_pairs_are_suggested_in_order)
{
    struct change *change = keepers_loft();
    struct order order = crest_order();
    const char *cocks[][2] = {{CRESTED_STRAND, WILD_STRAND}, {CRESTED_STRAND, CRESTED_STRAND}};
    const char *hens[][2] = {{WILD_STRAND, "---++++r++"}, {CRESTED_STRAND, "---++++r++"}};
    for (int i = 0; i < 2; i++) {
        knowledge_add_dna_test(add_parent(change, "modena", cocks[i][0], cocks[i][1]));
        knowledge_add_dna_test(add_parent(change, "modena", hens[i][0], hens[i][1]));
    }
    struct suggested_pair pairs[SUGGESTED_PAIRS];
    cr_assert_eq(order_best_pairs(&order, &change->loft, pairs), 3);
    cr_expect(pairs[0].cock->id == 3 && pairs[0].hen->id == 4);
    const double chances[] = {1, 0.5, 0.5};
    for (int i = 0; i < 3; i++)
        expect_near(pairs[i].chance, chances[i], 1e-6);
}

// One clutch fledges within two short visits.
Test(orders, a_new_loft_s_first_clutch_usually_meets_an_easy_order)
{
    enum { LOFTS = 300 };
    static struct change change;
    double met = 0;
    for (uint64_t seed = 0; seed < LOFTS; seed++) {
        founding_begin(&change, dice_key_from_seed(seed), 0);
        struct dice_key realm_key = dice_key_from_seed(seed + LOFTS);
        struct order_board board;
        order_board_at(&realm_key, (int64_t)seed * REALM_DAY_MS, &board);
        double best = 0;
        for (const struct order *order = board.orders; order->tier == TIER_EASY; order++) {
            struct suggested_pair pairs[SUGGESTED_PAIRS];
            if (order_best_pairs(order, &change.loft, pairs))
                best = fmax(best, pairs[0].chance);
        }
        met += 1 - (1 - best) * (1 - best);
    }
    cr_expect_gt(met / LOFTS, 0.8);
}
