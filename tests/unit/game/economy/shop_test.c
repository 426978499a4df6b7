#include "fixtures/lofts.h"
#include "game/economy/shop.h"

static bool buy(struct change *change, enum shop_item item)
{
    return shop_buy(change, (struct purchase){item, SHOP_UNSPECIFIED, .sex = SHOP_UNSPECIFIED});
}

static bool buy_bird(struct change *change, const char *breed)
{
    return shop_buy(
        change, (struct purchase){SHOP_BIRD, vocabulary_find(&breed_words, breed), .sex = SEX_HEN});
}

Test(shop, sells_one_trap_for_150_before_anything_else)
{
    struct change *change = new_loft();
    change->loft.has_trap = false;
    expect_refused(change, buy_bird(change, "helmet"), "trap_first");
    change->loft.coins = 149;
    expect_refused(change, buy(change, SHOP_TRAP), "not_enough_coins");
    change->loft.coins = 150;
    cr_assert(buy(change, SHOP_TRAP));
    cr_expect(change->loft.has_trap && change->loft.coins == 0);
    expect_refused(change, buy(change, SHOP_TRAP), "already_owned");
}

Test(shop, adds_perches_in_four_steps)
{
    struct change *change = new_loft();
    change->loft.perches = 10;
    const int steps[][2] = {{16, 200}, {24, 1000}, {36, 3500}, {50, 10000}};
    for (size_t i = 0; i < ARRAY_LENGTH(steps); i++) {
        change->loft.coins = steps[i][1];
        cr_assert(buy(change, SHOP_PERCHES));
        cr_expect(change->loft.perches == steps[i][0] && change->loft.coins == 0);
    }
    expect_refused(change, buy(change, SHOP_PERCHES), "already_owned");
}

Test(shop, sells_common_birds_for_60_while_there_is_a_perch)
{
    struct change *change = new_loft();
    change->loft.perches = 1;
    expect_refused(change, buy_bird(change, "satinette"), "not_for_sale");
    expect_refused(change, buy(change, SHOP_BIRD), "bad_argument");
    cr_assert(buy_bird(change, "modena"));
    cr_expect_eq(change->loft.coins, 140);
    cr_expect_eq(change->birds[0].sex, SEX_HEN);
    cr_expect_arr_eq(change->birds[0].stats, ((uint8_t[]){28, 32, 26, 46, 52}), STAT_COUNT);
    expect_refused(change, buy_bird(change, "modena"), "loft_full");
}

Test(shop, the_neighbour_helps_only_a_keeper_who_is_stuck)
{
    struct change *change = new_loft();
    change->loft.has_trap = false;
    expect_refused(change, buy(change, SHOP_SPARE_TRAP), "not_for_sale");
    expect_refused(change, buy(change, SHOP_SPARE_BIRD), "not_for_sale");

    change->loft.coins = 40;
    expect_refused(change, buy(change, SHOP_SPARE_TRAP), "not_for_sale");
    change->loft.day = 25;
    cr_assert(buy(change, SHOP_SPARE_TRAP) && buy(change, SHOP_SPARE_BIRD));
    cr_expect(change->loft.coins == 0 && change->loft.has_trap && change->birds[0].bond == 100);
    expect_refused(change, buy(change, SHOP_SPARE_BIRD), "not_for_sale");
}

Test(shop, a_keeper_who_is_short_hears_only_of_a_way_to_earn_that_is_open)
{
    struct change *change = new_loft();
    change->loft.coins = 12;
    change->loft.has_trap = false;
    expect_refused(change, buy(change, SHOP_TRAP), "not_enough_coins");
    cr_expect(strstr(change->refusal.message, "That costs 150 G, and you have 12 G. A macaw from"));
    change->loft.pets[SPECIES_HEDGEHOG].name = "Bramble";
    expect_refused(change, buy(change, SHOP_TRAP), "not_enough_coins");
    cr_expect(strstr(change->refusal.message, "Your hedgehog's finds"));
    change->loft.has_trap = true;
    expect_refused(change, buy_bird(change, "helmet"), "not_enough_coins");
    cr_expect(strstr(change->refusal.message, "The dealer pays"));
}
