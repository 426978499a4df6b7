#include "fixtures/pets.h"
#include "game/core/day.h"
#include "game/pets/calendar.h"
#include "game/pets/keeping.h"
#include "game/pets/play.h"

Test(keeping, a_player_adopts_one_of_each_in_one_of_its_own_coats)
{
    struct change *change = new_loft();
    expect_refused(change, pets_meet(change, SPECIES_MACAW, 0), "no_pet");
    expect_refused(change, keeping_adopt(change, SPECIES_MACAW, COAT_BROWN, "Mango", 0),
                   "bad_argument");
    add_pet(change, SPECIES_MACAW);
    add_pet(change, SPECIES_HEDGEHOG);
    expect_refused(change, keeping_adopt(change, SPECIES_MACAW, COAT_SCARLET, "Kiwi", 0),
                   "already_adopted");
    cr_expect_eq(change->loft.coins, 200);
}

Test(keeping, food_must_suit_fit_the_bowl_and_be_paid_for)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    expect_refused(change, keeping_feed(change, pet, FOOD_SEEDS), "wrong_food");
    for (int i = 0; i < 3; i++)
        cr_assert(keeping_feed(change, pet, FOOD_MEALWORMS));
    cr_expect_eq(change->loft.coins, 191);
    expect_refused(change, keeping_feed(change, pet, FOOD_MEALWORMS), "bowl_full");
    change->loft.coins = 1;
    expect_refused(change, keeping_feed(change, pet, FOOD_APPLE), "not_enough_coins");
}

Test(keeping, an_item_is_bought_once_and_only_for_a_pet_that_can_use_it)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    expect_refused(change, keeping_buy(change, pet, ITEM_MIRROR), "not_for_sale");
    expect_refused(change, keeping_buy(change, pet, ITEM_BALL), "already_owned");
    expect_refused(change, keeping_use(change, pet, ITEM_HAT, true), "not_owned");
    expect_refused(change, keeping_use(change, pet, ITEM_BALL, true), "bad_argument");
    expect_refused(change, play_roll(change, pet, ITEM_YARN_BALL, 1), "not_owned");
    cr_assert(keeping_buy(change, pet, ITEM_SATCHEL));
    expect_refused(change, play_roll(change, pet, ITEM_SATCHEL, 1), "bad_argument");
    expect_refused(change, keeping_buy(change, pet, ITEM_THERMOSTAT), "not_enough_coins");
}

Test(keeping, a_sleeping_pet_can_be_woken_for_an_hour_at_a_small_cost)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    expect_refused(change, keeping_wake(change, pet), "awake");
    pet->dish_ml = 0; // or a drink would cheer it up
    live_until(pet, 0);
    expect_refused(change, play_start(change, pet, DOING_CUDDLING), "asleep");

    struct pet undisturbed = *pet;
    cr_assert(keeping_wake(change, pet));
    live(pet, 5);
    live(&undisturbed, 5);
    expect_near(undisturbed.needs[NEED_HAPPINESS] - pet->needs[NEED_HAPPINESS], 5, 0.5);
    cr_expect(play_start(change, pet, DOING_CUDDLING));
    live(pet, 70);
    cr_expect_eq(pet->task.doing, DOING_SLEEPING);
}

Test(keeping, a_tired_pet_will_only_rest_or_be_cuddled)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    pet->needs[NEED_STAMINA] = 19;
    expect_refused(change, play_start(change, pet, DOING_FLYING), "too_tired");
    cr_assert(play_start(change, pet, DOING_CUDDLING) && play_start(change, pet, DOING_RESTING));
    live(pet, 5);
    cr_expect(play_start(change, pet, DOING_FLYING));
}

static int64_t minutes_lived(const struct pet *pet)
{
    return (pet->day - 1) * 1440 + pet->minute - (8 * 60 + 1);
}

Test(keeping, an_absence_counts_for_at_most_720_steps_on_top_of_the_time_online)
{
    struct change *change = new_loft();
    const struct pet *pet = add_pet(change, SPECIES_MACAW);
    catch_up(change, 250500);
    cr_expect_eq(minutes_lived(pet), 250);

    change->loft.accounted_ms += 1000000;
    catch_up(change, change->loft.accounted_ms + 7 * 86400000LL + 300);
    cr_expect_eq(minutes_lived(pet), 250 + 1000 + 720);
    catch_up(change, change->loft.accounted_ms + 500);
    cr_expect_eq(minutes_lived(pet), 250 + 1000 + 720 + 1, "the half seconds add up");
}

Test(keeping, a_pet_that_is_unwatched_for_days_on_end_is_never_far_behind_and_comes_out_the_same)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    pet->skills[TRICK_WAVE] = 80;
    struct pet watched = *pet;
    while (change->loft.day <= 1000) {
        change->event_count = 0;
        day_tick(change, false);
        life_advance(&watched, change->loft.accounted_ms);
        if (change->loft.day == 700)
            cr_assert_lt(minutes_lived(pet), 2 * 1440, "it has stood still since it starved");
    }
    cr_expect_lt(minutes_lived(&watched) - minutes_lived(pet), 86400);
    cr_expect(same_pet(pets_meet(change, SPECIES_MACAW, change->loft.accounted_ms), &watched));
}
