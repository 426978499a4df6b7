#include "fixtures/pets.h"
#include "game/pets/body/food.h"
#include "game/pets/body/needs.h"
#include "game/pets/body/water.h"
#include "game/pets/keeping.h"
#include "game/pets/lab/experiments.h"

static struct pet after_three_days_on(enum species_kind species, enum food first, enum food last)
{
    struct pet pet = *add_pet(new_loft(), species);
    for (int hour = 0; hour < 72; hour++) {
        for (enum food food = first; food <= last; food++) {
            if (food_portions_left(&pet, food) < 1)
                food_serve(&pet, food);
        }
        water_refresh(&pet);
        keeping_clean(&pet);
        live(&pet, 60);
    }
    return pet;
}

Test(needs, a_seed_only_or_a_fruit_only_diet_lowers_health)
{
    struct pet mixed = after_three_days_on(SPECIES_MACAW, FOOD_SEEDS, FOOD_FRUIT);
    struct pet narrow = after_three_days_on(SPECIES_MACAW, FOOD_SEEDS, FOOD_SEEDS);
    cr_expect(mixed.needs[NEED_DIET] == 100 && narrow.needs[NEED_DIET] < 45);
    cr_expect_lt(narrow.needs[NEED_HEALTH], mixed.needs[NEED_HEALTH] - 10);

    mixed = after_three_days_on(SPECIES_HEDGEHOG, FOOD_RASPBERRIES, FOOD_BEETLES);
    narrow = after_three_days_on(SPECIES_HEDGEHOG, FOOD_RASPBERRIES, FOOD_APPLE);
    cr_expect(mixed.needs[NEED_DIET] == 100 && narrow.needs[NEED_DIET] < 45);
    cr_expect_lt(narrow.needs[NEED_HEALTH], mixed.needs[NEED_HEALTH] - 10);
}

static double ml_lost_in_four_hours(double temperature_c, enum activity activity)
{
    struct conditions conditions =
        experiment_conditions((struct animal){SPECIES_HEDGEHOG, 0.9, temperature_c});
    struct pet pet = life_begin(SPECIES_HEDGEHOG, &conditions);
    double before = pet.needs[NEED_WATER];
    experiment_hold(&pet, &conditions, activity, 240);
    return (before - pet.needs[NEED_WATER]) / 100 * 60;
}

Test(needs, a_hedgehog_turns_over_100_ml_a_kilo_a_day_and_more_when_warm_or_active)
{
    expect_exact(ml_lost_in_four_hours(12, ACTIVITY_REST), 15);
    expect_exact(ml_lost_in_four_hours(30, ACTIVITY_REST), 15 * 1.5);
    cr_expect_gt(ml_lost_in_four_hours(12, ACTIVITY_PLAY), 15.1);
}

Test(needs, a_drink_adds_24_ml_of_a_60_ml_buffer_from_the_dish)
{
    struct pet *pet = add_pet(new_loft(), SPECIES_HEDGEHOG);
    pet->needs[NEED_WATER] = 30;
    live(pet, 1);
    cr_expect_eq(pet->task.doing, DOING_DRINKING);
    expect_near(pet->needs[NEED_WATER], 70, 0.2);
    expect_exact(pet->dish_ml, 120 - 24);
}

Test(needs, accessories_love_settles_at_28_and_14_for_each_one_worn)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    live(pet, 600);
    expect_near(pet->needs[NEED_LOVE], 28, 1e-3);
    cr_assert(keeping_buy(change, pet, ITEM_HAT) && keeping_buy(change, pet, ITEM_SCARF) &&
              keeping_buy(change, pet, ITEM_YARN_BALL));
    live(pet, 600);
    expect_near(pet->needs[NEED_LOVE], 56, 1e-3);
    cr_assert(keeping_use(change, pet, ITEM_HAT, false));
    live(pet, 600);
    expect_near(pet->needs[NEED_LOVE], 42, 1e-3);
}

Test(needs, each_decoration_adds_a_little_to_a_macaws_happiness)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    struct pet plain = *pet;
    cr_assert(keeping_buy(change, pet, ITEM_ROPE) && keeping_buy(change, pet, ITEM_BELLS));
    live(pet, 200);
    live(&plain, 200);
    expect_near(pet->needs[NEED_HAPPINESS] - plain.needs[NEED_HAPPINESS], 4, 1e-3);
}

static bool wants(const struct pet *pet, const char *word)
{
    struct conditions conditions = conditions_of(pet->species);
    const char *list[NEED_COUNT];
    size_t count = pet_wants(pet, weather_air(&conditions.weather, pet).temperature_c, list);
    while (count-- > 0) {
        if (strcmp(list[count], word) == 0)
            return true;
    }
    return false;
}

Test(needs, the_lamp_eases_a_cold_night_and_makes_a_warm_afternoon_too_hot)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    pet->day = 4;
    live_until(pet, 4);
    cr_expect(wants(pet, "warmth"));
    struct pet unheated = *pet;
    cr_assert(keeping_set_climate(change, pet, CLIMATE_WARM));
    cr_expect_not(wants(pet, "warmth"));
    live(pet, 60);
    live(&unheated, 60);
    expect_near(unheated.energy.spent_kj - pet->energy.spent_kj, 327.607 * 7 / 15 / 24, 1e-3);

    pet->day = 1;
    live_until(pet, 15);
    cr_expect(wants(pet, "cooling"));
}

Test(needs, the_thermostat_keeps_a_pet_from_wanting_warmth_or_cooling_in_any_weather)
{
    for (enum species_kind species = 0; species < SPECIES_COUNT; species++) {
        struct change *change = new_loft();
        struct pet *pet = add_pet(change, species);
        expect_refused(change, keeping_set_climate(change, pet, CLIMATE_AUTOMATIC), "not_owned");
        cr_assert(keeping_buy(change, pet, ITEM_THERMOSTAT));
        for (int hour = 0; hour < 24 * 12; hour++) {
            live(pet, 60);
            cr_assert_not(wants(pet, "warmth") || wants(pet, "cooling"));
        }
    }
}
