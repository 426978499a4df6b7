#include "fixtures/lofts.h"
#include "game/contests/race.h"

enum { HOUR = 3600, MINUTE = 60 };

static double velocity_in(int wind_km_h, int wind_from_deg, double form)
{
    struct course from_the_south = {
        .distance_km = 600, .bearing_deg = 180, .weather = {SKY_CLEAR, wind_km_h, wind_from_deg}};
    return race_velocity(600000, race_flying_seconds(&from_the_south, (struct position){0}, form));
}

static double form_at(int distance_km, const struct bird *bird)
{
    return race_form(&(struct course){.distance_km = distance_km}, bird);
}

Test(race, velocities_are_those_of_the_belgian_results)
{
    expect_near(race_velocity(603743, 6 * HOUR + 3 * MINUTE + 1), 1663.1275, 0.0001);
    expect_near(race_velocity(656737, 9 * HOUR + 56 * MINUTE + 50), 1100.3692, 0.0001);
}

Test(race, calm_air_gives_1100_to_1300_and_each_10_km_h_of_tailwind_167)
{
    cr_expect_geq(velocity_in(0, 0, 50), 1100);
    cr_expect_gt(velocity_in(0, 0, 90), velocity_in(0, 0, 50));
    cr_expect_leq(velocity_in(0, 0, 90), 1300);

    double calm = velocity_in(0, 0, 70);
    expect_near(velocity_in(10, 180, 70) - calm, 167, 1);
    expect_near(velocity_in(30, 180, 70) - calm, 3 * 167, 2);
    expect_near(velocity_in(10, 0, 70) - calm, -167, 1);
    expect_near(velocity_in(30, 90, 70) - calm, 0, 1);
}

Test(race, the_first_bird_home_need_not_win)
{
    struct course course = {.distance_km = 100, .bearing_deg = 180, .weather = {SKY_CLEAR, 0, 0}};
    struct position near = {0, -5000}, far = {0, 5000};
    cr_expect_eq(race_distance_m(&course, near), 95000);
    cr_expect_eq(race_distance_m(&course, far), 105000);
    int32_t poor = race_flying_seconds(&course, near, 60);
    int32_t good = race_flying_seconds(&course, far, 70);
    cr_expect_lt(poor, good);
    cr_expect_lt(race_velocity(95000, poor), race_velocity(105000, good));
}

Test(race, form_is_the_mean_of_four_stats_less_a_tenth_of_lost_condition)
{
    struct bird bird = {.stats = {60, 60, 80, 40, 5}, .condition = 100};
    expect_exact(form_at(100, &bird), 60);
    bird.condition = 75;
    expect_exact(form_at(1000, &bird), 57.5);
}

Test(race, short_races_lean_on_speed_and_long_ones_on_stamina)
{
    struct bird sprinter = {.stats = {80, 40, 60, 60}, .condition = 100};
    struct bird stayer = {.stats = {40, 80, 60, 60}, .condition = 100};
    cr_expect(form_at(100, &sprinter) > 60 && form_at(100, &stayer) < 60);
    cr_expect(form_at(1000, &sprinter) < 60 && form_at(1000, &stayer) > 60);
}

Test(race, all_divisions_have_one_weather_and_run_100_to_1000_km)
{
    struct dice_key key = dice_key_from_seed(1);
    int rainy = 0;
    for (int64_t starts_ms = 600000; starts_ms <= 200 * 600000L; starts_ms += 600000) {
        struct flying_weather club = race_course(&key, CONTEST_CLUB, starts_ms).weather;
        rainy += club.sky == SKY_RAIN;
        for (enum contest_kind division = 0; division <= CONTEST_CLASSIC; division++) {
            struct course course = race_course(&key, division, starts_ms);
            cr_assert(memcmp(&course.weather, &club, sizeof club) == 0);
            cr_assert(course.distance_km >= 100 && course.distance_km <= 1000);
        }
    }
    cr_expect(rainy > 0 && rainy < 100);
}

Test(race, a_bird_never_flies_backwards_and_is_home_only_at_its_time)
{
    struct dice_key key = dice_key_from_seed(1);
    for (int bird = 0; bird < 200; bird++) {
        struct dice dice = dice_for(&key, DICE_WANDER, bird, 0, 0);
        double before = race_progress(0, dice);
        cr_assert_eq(before, 0);
        for (int step = 1; step <= 100; step++) {
            double progress = race_progress(step / 100.0, dice);
            cr_assert(progress > before && (progress >= 1) == (step == 100));
            before = progress;
        }
    }
}
