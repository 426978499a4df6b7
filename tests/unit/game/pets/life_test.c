#include "fixtures/pets.h"
#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/body/water.h"
#include "game/pets/keeping.h"
#include "game/pets/play.h"

enum { LIVES = 40, VISITS = 150 };

static double kj_in_bowl(const struct pet *pet)
{
    double kj = 0;
    FOR_EACH_FOOD (food, pet_species(pet))
        kj += food_portions_left(pet, food) * foods[food].portion_g * foods[food].kj_per_g;
    return kj;
}

// Mostly a few minutes, and now and then most of a day.
static int roll_wait(struct dice *dice)
{
    return dice_between(dice, 0, dice_chance(dice, 0.1) ? 1200 : 20);
}

Test(life, energy_balances_whatever_the_keeper_does)
{
    for (uint64_t seed = 0; seed < LIVES; seed++) {
        struct change *change = replay(new_loft(), seed);
        struct pet *pet = add_pet(change, seed % 2);
        struct dice dice = dice_for(&change->loft.key, DICE_STARTER, 0, 0, 0);
        double supplied = pet->energy.reserve_kj;
        for (int visit = 0; visit < VISITS; visit++) {
            double before = kj_in_bowl(pet);
            meddle(change, pet, &dice);
            supplied += kj_in_bowl(pet) - before;
            live(pet, roll_wait(&dice));
        }
        const struct energy *energy = &pet->energy;
        cr_assert_gt(energy->eaten_kj, 1000);
        expect_near(energy->reserve_kj + kj_in_bowl(pet) + energy->spent_kj - energy->unmet_kj,
                    supplied, 1e-6);
    }
}

static bool is_in_range(const struct pet *pet, double reserve_max_kj)
{
    bool fits = pet->energy.reserve_kj >= 0 && pet->energy.reserve_kj <= reserve_max_kj + 1e-9 &&
                pet->dish_ml >= 0;
    for (int need = 0; need < NEED_COUNT; need++)
        fits = fits && pet->needs[need] >= 0 && pet->needs[need] <= 100;
    FOR_EACH_FOOD (food, pet_species(pet))
        fits = fits && food_portions_left(pet, food) >= 0;
    return fits && pet_species(pet)->activity_factors[pet->task.activity] > 0;
}

Test(life, needs_stay_in_range_at_every_step)
{
    for (uint64_t seed = 0; seed < LIVES; seed++) {
        struct change *change = replay(new_loft(), seed);
        struct pet *pet = add_pet(change, seed % 2);
        double reserve_max_kj = conditions_of(pet->species).body.reserve_max_kj;
        struct dice dice = dice_for(&change->loft.key, DICE_STARTER, 0, 0, 0);
        for (int visit = 0; visit < VISITS; visit++) {
            meddle(change, pet, &dice);
            for (int minutes = roll_wait(&dice); minutes >= 0; minutes--) {
                if (!is_in_range(pet, reserve_max_kj))
                    cr_assert_fail("seed %d, visit %d", (int)seed, visit);
                live(pet, 1);
            }
        }
    }
}

Test(life, any_split_of_the_same_time_gives_the_same_pet)
{
    for (uint64_t seed = 0; seed < LIVES; seed++) {
        struct change *change = replay(new_loft(), seed);
        struct pet *whole = add_pet(change, seed % 2);
        struct dice dice = dice_for(&change->loft.key, DICE_STARTER, 0, 0, 0);
        for (int visit = 0; visit < 20; visit++) {
            meddle(change, whole, &dice);
            struct pet split = *whole;
            int64_t end_ms = whole->accounted_ms + dice_between(&dice, 0, 900000);
            for (int64_t ms = split.accounted_ms; ms < end_ms; ms += dice_between(&dice, 1, 40000))
                life_advance(&split, ms);
            life_advance(&split, end_ms);
            life_advance(whole, end_ms);
            cr_assert(same_pet(whole, &split), "seed %d, visit %d", (int)seed, visit);
        }
    }
}

Test(life, a_pet_uses_every_activity_of_its_species)
{
    const int expected[SPECIES_COUNT] = {8, 7};
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct change *change = new_loft();
        struct pet *pet = add_pet(change, species);
        struct dice dice = dice_for(&change->loft.key, DICE_STARTER, 0, 0, 0);
        word_set seen = 0;
        for (int minute = 0; minute < 3000; minute++) {
            if (minute % 200 == 7)
                play_start(change, pet, DOING_CUDDLING);
            else if (minute % 20 == 0)
                meddle(change, pet, &dice);
            seen |= word_set_of(pet->task.activity);
            live(pet, 1);
        }
        cr_expect_eq(word_set_count(seen), expected[species]);
    }
}

Test(life, each_species_sleeps_its_own_hours_and_wakes_rested)
{
    const int hours[SPECIES_COUNT][2] = {{22, 6}, {23, 5}};
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct pet *pet = add_pet(new_loft(), species);
        live_until(pet, hours[species][0] - 1);
        live(pet, 59);
        cr_expect_neq(pet->task.doing, DOING_SLEEPING);
        live(pet, 1);
        cr_expect_eq(pet->task.doing, DOING_SLEEPING);
        pet->needs[NEED_STAMINA] = 10;
        live_until(pet, hours[species][1] - 1);
        live(pet, 59);
        cr_expect_eq(pet->task.doing, DOING_SLEEPING);
        live(pet, 1);
        cr_expect_neq(pet->task.doing, DOING_SLEEPING);
        cr_expect_gt(pet->needs[NEED_STAMINA], 99);
    }
}

Test(life, food_beyond_a_full_reserve_is_left_in_the_bowl)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    cr_assert(keeping_feed(change, pet, FOOD_SEEDS) && keeping_feed(change, pet, FOOD_SEEDS));
    live(pet, 15);
    cr_expect_gt(pet->needs[NEED_SATIETY], 97);
    // It came with a fifth of its 524 kJ to fill, and two portions are 352 kJ.
    expect_near(kj_in_bowl(pet), 352 - 105, 6);
}

Test(life, a_trip_costs_its_walking_on_top_of_its_minutes)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    struct conditions conditions = conditions_of(SPECIES_HEDGEHOG);
    struct spending spending = {0};
    cr_assert(play_explore(change, pet, 1200));
    int steps = 0;
    for (; pet->task.doing == DOING_EXPLORING; steps++)
        life_step(pet, &conditions, &spending);
    cr_expect_eq(steps, 58);
    expect_near(spending.walking, 11.947, 5e-4);
    expect_near(spending.activities[ACTIVITY_COLLECTING], 270.627 * 2.5 * 57.143 / 1440, 1e-3);
}

// What a keeper does in half a minute: the bowl, the water, some company and some play.
static void visit(struct change *change, struct pet *pet)
{
    change->event_count = change->payment_count = 0;
    FOR_EACH_FOOD (food, pet_species(pet)) {
        while (food_portions_left(pet, food) < 0.5)
            cr_assert(keeping_feed(change, pet, food));
    }
    water_refresh(pet);
    keeping_clean(pet);
    keeping_wake(change, pet);
    play_start(change, pet, DOING_CUDDLING);
    live(pet, 8);
    for (int i = 0; i < 2; i++) {
        pet->species == SPECIES_MACAW ? play_start(change, pet, DOING_TOYING)
                                      : play_roll(change, pet, ITEM_BALL, 1);
        live(pet, 8);
    }
}

Test(life, a_visit_every_ten_minutes_keeps_it_happy_for_about_8_coins_a_day)
{
    enum { DAYS = 25 };
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct change *change = new_loft();
        change->loft.coins = 1000;
        struct pet *pet = add_pet(change, species);
        int happy = 0, returns = 0;
        for (; pet->day <= DAYS; returns++) {
            visit(change, pet);
            live(pet, 600 - 24);
            happy += strcmp(pet_mood(pet), "happy") == 0 || strcmp(pet_mood(pet), "delighted") == 0;
        }
        cr_expect_geq(happy, returns * 0.95, "%s: %d of %d", pet_species(pet)->id, happy, returns);
        expect_near((1000.0 - (double)change->loft.coins) / DAYS, 8, 1.5);
    }
}

Test(life, a_full_catch_up_without_care_shows_and_a_week_of_it_does_no_lasting_harm)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct change *change = new_loft();
        struct pet *pet = add_pet(change, species);
        live(pet, 720);
        const char *wants[NEED_COUNT];
        cr_expect_geq(pet_wants(pet, 25, wants), 3);
        cr_expect_str_eq(wants[0], "food");
        cr_expect_lt(pet->needs[NEED_HAPPINESS], 60);

        live(pet, 7 * 1440);
        cr_expect_str_eq(pet_mood(pet), "glum");
        for (int i = 0; i < 4; i++) {
            visit(change, pet);
            live(pet, 60);
        }
        cr_expect_gt(pet->needs[NEED_HAPPINESS], 67);
    }
}
