#include "fixtures/lofts.h"
#include "game/birds/care.h"
#include "game/economy/shop.h"

Test(dealer, pays_for_a_caught_stray_by_its_rarity_and_5_for_any_other_bird)
{
    const char *ladder[] = {"helmet", "satinette", "lahore", "barb", "jacobin", "nikolaev"};
    const int prices[] = {15, 30, 60, 150, 400, 1000};
    for (int step = 0; step < RARITY_COUNT; step++) {
        struct bird *bird = add_bird(new_loft(), ladder[step]);
        cr_expect_eq(dealer_price(bird), 5);
        bird->origin = ORIGIN_STRAY;
        cr_expect_eq(dealer_price(bird), prices[step]);
    }
}

Test(dealer, buys_a_bird_once)
{
    struct change *change = new_loft();
    add_bird(change, "lahore")->origin = ORIGIN_STRAY;
    add_bird(change, "helmet");
    add_bird(change, "helmet");
    cr_assert(dealer_sell(change, IDS(1, 2)));
    cr_expect_eq(change->loft.coins, 265);
    cr_expect_eq(change->birds[0].status, BIRD_SOLD);
    expect_refused(change, dealer_sell(change, IDS(1)), "no_such_bird");
}

Test(dealer, takes_no_bird_that_flew_today_no_uncaught_stray_and_not_the_last)
{
    struct change *change = new_loft();
    add_flyer(change, "helmet")->status = BIRD_HOME;
    add_stray(change, "nun", 3);
    expect_refused(change, dealer_sell(change, IDS(1)), "flew_today");
    expect_refused(change, dealer_sell(change, IDS(2)), "no_such_bird");
    flock_end_day(&change->loft);
    expect_refused(change, dealer_sell(change, IDS(1)), "last_bird");
}

Test(dealer, takes_no_locked_bird_until_it_is_unlocked)
{
    struct change *change = new_loft();
    add_bird(change, "helmet");
    add_bird(change, "helmet");
    cr_assert(care_lock(change, IDS(1, 2), true));
    expect_refused(change, dealer_sell(change, IDS(2)), "locked");
    cr_assert(care_lock(change, IDS(2), false));
    expect_refused(change, dealer_sell(change, IDS(1)), "locked");
    cr_expect(dealer_sell(change, IDS(2)));
}
