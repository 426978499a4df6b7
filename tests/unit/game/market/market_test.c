#include "fixtures/lofts.h"
#include "game/market/market.h"

static const struct player odette = {1, .name = "Odette"}, piet = {2, .name = "Piet"};

Test(market, it_takes_a_tenth_to_the_nearest_coin)
{
    const int32_t fees[][2] = {{1, 0}, {10, 1}, {14, 1}, {16, 2}, {1000000, 100000}};
    for (size_t i = 0; i < ARRAY_LENGTH(fees); i++)
        cr_expect_eq(market_fee(fees[i][0]), fees[i][1]);
}

Test(market, a_locked_bird_a_flown_one_and_the_last_one_cannot_be_listed)
{
    struct change *change = new_loft();
    add_bird(change, "helmet")->locked = true;
    add_flyer(change, "helmet");
    expect_refused(change, market_offer(change, 1, BIRD_LISTED, 10), "locked");
    expect_refused(change, market_offer(change, 2, BIRD_LISTED, 10), "flew_today");

    change = new_loft();
    add_bird(change, "helmet");
    add_bird(change, "helmet");
    cr_expect(market_offer(change, 1, BIRD_LISTED, 10));
    expect_refused(change, market_offer(change, 2, BIRD_LISTED, 10), "last_bird");
}

Test(market, a_buyer_needs_a_free_perch)
{
    struct change *seller = new_loft();
    struct change *buyer = replay(seller, 0);
    struct bird *bird = add_bird(seller, "helmet");
    add_bird(seller, "helmet");
    market_offer(seller, bird->id, BIRD_LISTED, 10);
    buyer->last_bird_id = seller->last_bird_id;
    add_bird(buyer, "helmet");

    struct party here = {&odette, buyer}, there = {&piet, seller};
    buyer->loft.perches = 1;
    expect_refused(buyer, market_sell(here, there, bird), "loft_full");
    buyer->loft.perches = 2;
    cr_expect(market_sell(here, there, bird));
}

Test(market, an_offer_ends_when_its_bird_retires)
{
    struct change *change = new_loft();
    struct bird *bird = add_bird(change, "helmet");
    bird->hatched_on_day = change->loft.day - 1799;
    cr_assert(market_offer(change, bird->id, BIRD_AT_STUD, 10));
    pass_nights(change, 1);
    cr_expect(bird->status == BIRD_RETIRED && bird->price == 0);
}
