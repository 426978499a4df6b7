#include "fixtures/families.h"
#include "game/birds/care.h"
#include "game/birds/perches.h"

static int64_t feed_cost(int birds, int64_t coins)
{
    struct change *change = new_loft();
    change->loft.coins = coins;
    add_stray(change, "nun", 9);
    for (int i = 0; i < birds; i++)
        add_bird(change, "helmet");
    care_overnight(change);
    cr_expect_eq(last_event(change, EVENT_FEED)->amount, coins - change->loft.coins);
    return coins - change->loft.coins;
}

Test(care, feed_costs_a_coin_for_each_five_birds_or_what_the_keeper_has)
{
    cr_expect_eq(feed_cost(0, 100), 0);
    cr_expect_eq(feed_cost(5, 100), 1);
    cr_expect_eq(feed_cost(6, 100), 2);
    cr_expect_eq(feed_cost(50, 100), 10);
    cr_expect_eq(feed_cost(50, 3), 3);
    cr_expect_eq(feed_cost(50, 0), 0);
}

Test(care, a_night_gives_back_3_condition_up_to_100)
{
    struct change *change = new_loft();
    add_bird(change, "helmet")->condition = 70;
    add_bird(change, "helmet")->condition = 99;
    care_overnight(change);
    cr_expect(change->birds[0].condition == 73 && change->birds[1].condition == 100);
}

Test(care, one_feeding_a_day_tames_every_untamed_bird_in_five_days)
{
    struct change *change = new_loft();
    add_bird(change, "helmet")->bond = 0;
    add_bird(change, "nun")->bond = 90;
    const struct bird *stray = add_stray(change, "modena", 9);
    for (int day = 1; day <= 5; day++) {
        cr_expect_lt(change->birds[0].bond, 100);
        cr_assert(care_hand_feed(change));
        expect_refused(change, care_hand_feed(change), "fed_today");
        care_overnight(change);
    }
    cr_expect(change->birds[0].bond == 100 && change->birds[1].bond == 100 && stray->bond == 0);
    cr_expect_eq(count_events(change, EVENT_TAMED), 2);
    expect_refused(change, care_hand_feed(change), "all_tame");
}

Test(care, a_bird_retires_at_1800_days_and_frees_its_perch)
{
    struct change *change = new_loft();
    struct bird *bird = add_flyer(change, "helmet");
    bird->hatched_on_day = change->loft.day - 1798;
    pass_nights(change, 1);
    cr_expect_eq(bird->status, BIRD_HOME);
    pass_nights(change, 1);
    cr_expect(bird->status == BIRD_RETIRED && count_events(change, EVENT_RETIRED) == 1);
    cr_expect_eq(perches_taken(&change->loft), 0);
}

Test(care, an_old_bird_hatches_its_eggs_before_it_retires)
{
    struct change *change = new_loft();
    struct bird *hen = add_hen(change, "helmet");
    hen->hatched_on_day = change->loft.day - 1799;
    lay_clutch(change, add_cock(change, "helmet"), hen);
    pass_nights(change, 6);
    cr_expect_eq(count_events(change, EVENT_HATCHED), 2);
    cr_assert_eq(count_events(change, EVENT_RETIRED), 1);
    cr_expect_eq(last_event(change, EVENT_RETIRED)->amount, 2);
}
