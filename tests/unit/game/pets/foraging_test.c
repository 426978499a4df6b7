#include "fixtures/pets.h"
#include "game/pets/foraging.h"
#include "game/pets/play.h"

static double coins_a_day(double skill, double happiness)
{
    enum { DAYS = 3000 };
    struct change *start = new_loft();
    add_pet(start, SPECIES_HEDGEHOG)->foraging.skill = skill;
    int coins = 0;
    for (uint64_t seed = 0; seed < DAYS; seed++) {
        struct change *change = replay(start, seed);
        struct pet *pet = &change->loft.pets[SPECIES_HEDGEHOG];
        for (int trip = 0; trip < 2; trip++) {
            pet->needs[NEED_HAPPINESS] = happiness;
            play_explore(change, pet, 1500);
            live(pet, 72);
        }
        coins += pet->foraging.basket_coins;
    }
    return (double)coins / DAYS;
}

Test(foraging, earns_about_15_coins_a_day_at_best_scaled_by_skill_and_happiness)
{
    double best = coins_a_day(100, 100);
    expect_near(best, 15, 1);
    expect_near(coins_a_day(100, 50), best / 2, 0.5);
    cr_expect_lt(coins_a_day(0, 100), best * 0.75);
}

Test(foraging, finds_reach_the_basket_only_when_the_hedgehog_is_home_and_sell_once)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    pet->foraging.skill = pet->needs[NEED_HAPPINESS] = 100;
    cr_assert(play_explore(change, pet, 500));
    cr_expect_eq(pet->foraging.searches_left, 3);
    live(pet, 23);
    expect_refused(change, play_start(change, pet, DOING_CUDDLING), "busy");
    expect_refused(change, play_sell_finds(change, pet), "basket_empty");
    cr_expect_eq(pet->foraging.collection, 0);

    live(pet, 1);
    int worth = pet->foraging.basket_coins;
    cr_assert(worth >= 2 && pet->foraging.collection != 0 && play_sell_finds(change, pet));
    cr_expect_eq(change->loft.coins, 200 + worth);
    expect_refused(change, play_sell_finds(change, pet), "basket_empty");
}

Test(foraging, a_haul_counts_each_thing_that_is_paid_for)
{
    struct change *start = new_loft();
    add_pet(start, SPECIES_HEDGEHOG)->foraging.skill = 100;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct change *change = replay(start, seed);
        struct pet *pet = &change->loft.pets[SPECIES_HEDGEHOG];
        pet->needs[NEED_HAPPINESS] = 100;
        cr_assert(play_explore(change, pet, 1200));
        int things = 0, worth = 0;
        for (int find = 0; find < FIND_COUNT; find++) {
            things += foraging_times_found(&pet->foraging, find);
            worth += foraging_times_found(&pet->foraging, find) * finds[find].coins;
        }
        cr_expect_eq(things, 5);
        cr_expect_eq(worth, pet->foraging.haul_coins);
    }
}
