#include "fixtures/families.h"
#include "game/birds/traits.h"
#include "game/breeding/trait_odds.h"
#include "game/contests/contests.h"
#include "game/orders/board.h"

#define FOR_EACH_ORDER(each, board)                                                                \
    for (const struct order *each = (board).orders; each < (board).orders + (board).count; each++)

static struct order_board board_on(uint64_t seed, int64_t ms)
{
    struct dice_key key = dice_key_from_seed(seed);
    struct order_board board;
    order_board_at(&key, ms, &board);
    return board;
}

Test(order_board, each_tier_keeps_its_timetable_and_its_prices)
{
    const int every[] = {1, 2, 7}, open[] = {2, 5, 14};
    const int least[] = {60, 250, 700}, most[] = {100, 350, 900}, cock[] = {0, 100, 250};
    int opened[TIER_COUNT] = {0};
    for (int64_t day = 0; day < 70; day++) {
        int64_t now_ms = day * REALM_DAY_MS;
        struct order_board board = board_on(1, now_ms);
        cr_expect_eq(board.next_ms, now_ms + REALM_DAY_MS);
        word_set buyers = 0;
        FOR_EACH_ORDER(order, board)
        {
            enum order_tier tier = order->tier;
            opened[tier] += order->opens_ms == now_ms;
            buyers |= word_set_of((int)(order->buyer - townsfolk));
            cr_expect(order->opens_ms <= now_ms && now_ms < order->closes_ms);
            cr_expect_eq(order->closes_ms - order->opens_ms, (int64_t)open[tier] * REALM_DAY_MS);
            cr_expect(order->pays >= least[tier] && order->pays <= most[tier]);
            cr_expect_eq(order->cock_price, cock[tier]);
            cr_expect_eq(word_set_count(order->traits), tier == TIER_EASY ? 1 : 2);
        }
        cr_expect_eq((size_t)word_set_count(buyers), board.count, "nobody has two orders up");
    }
    for (int tier = 0; tier < TIER_COUNT; tier++)
        cr_expect_eq(opened[tier], 70 / every[tier]);
}

Test(order_board, an_order_is_the_same_until_its_last_moment_and_then_has_closed)
{
    struct order_board board = board_on(2, 3 * (int64_t)REALM_DAY_MS + 5);
    struct refusal refusal;
    FOR_EACH_ORDER(order, board)
    {
        struct order_board last = board_on(2, order->closes_ms - 1);
        const struct order *same = order_board_find(&last, order->id, &refusal);
        cr_assert(same);
        cr_expect(same->traits == order->traits && same->pays == order->pays &&
                  same->buyer == order->buyer && same->breed == order->breed);

        struct order_board after = board_on(2, order->closes_ms);
        cr_assert_null(order_board_find(&after, order->id, &refusal));
        cr_expect_str_eq(refusal.code, "order_closed");
    }
    struct order_board tomorrow = board_on(2, board.next_ms);
    cr_assert_null(order_board_find(&board, tomorrow.orders[1].id, &refusal));
    cr_expect_str_eq(refusal.code, "no_such_order");
}

static void expect_cock_to_serve(const struct order *order)
{
    cr_assert(order->breed == ANY_BREED ? breeds[order->cock_breed].rarity == RARITY_COMMON
                                        : order->cock_breed == order->breed);
    // A son with his sire's strand twice over, as line breeding can give.
    struct genes son = order->cock_genes;
    memcpy(son.from_dam, son.from_sire, LOCUS_COUNT);
    cr_assert_eq(traits_shown(&son) & order->traits, order->traits);
}

// One bird in 20 at the least, or the advice to look in the shop would be idle.
static void expect_shop_to_serve(const struct order *order)
{
    double share;
    cr_assert_eq(breeds[order_shop_breed(order, &share)].rarity, RARITY_COMMON);
    cr_assert_geq(share, 0.05, "%s: %g", trait_name((enum trait)__builtin_ctzll(order->traits)),
                  share);
}

static void expect_hard(const struct order *order)
{
    const struct breed *breed = &breeds[order->breed];
    cr_assert(breed->rarity == RARITY_UNCOMMON || breed->rarity == RARITY_RARE);
    cr_assert(order->needs_bred_parent);
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (word_set_has(order->traits, trait))
            cr_assert_lt(trait_odds_of_breed(breed, word_set_of(trait)), 0.25);
    }
}

Test(order_board, every_order_can_be_met_and_bred_from_its_cock_whatever_the_key_and_the_day)
{
    word_set asked = 0, breeds_asked = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct order_board board = board_on(seed, (int64_t)seed * 7 * REALM_DAY_MS / 2);
        FOR_EACH_ORDER(order, board)
        {
            breed_index breed;
            struct genes example;
            order_example(order, &breed, &example);
            cr_assert_eq(traits_shown(&example) & order->traits, order->traits);
            asked |= order->traits;
            if (order->cock_price)
                expect_cock_to_serve(order);
            else
                expect_shop_to_serve(order);
            if (order->tier == TIER_HARD) {
                expect_hard(order);
                cr_assert(breed >= 0 && breed == order->breed);
                breeds_asked |= word_set_of(breed);
            }
        }
    }
    cr_expect_eq(asked, ALL_TRAITS);
    for (breed_index breed = 0; breed < BREED_COUNT; breed++) {
        enum rarity rarity = breeds[breed].rarity;
        cr_expect_eq(word_set_has(breeds_asked, breed),
                     rarity == RARITY_UNCOMMON || rarity == RARITY_RARE);
    }
}
