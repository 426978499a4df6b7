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

// From the south, over a distance that leans on neither speed nor stamina.
static double form_in(struct flying_weather weather)
{
    struct bird bird = {.stats = {20, 40, 60, 80, 5}, .condition = 100};
    return race_form(&(struct course){.distance_km = 550, .bearing_deg = 180, .weather = weather},
                     &bird);
}

Test(race, the_weather_gives_one_stat_55_parts_in_100_and_the_other_three_15)
{
    double on_speed = 11 + 27, on_stamina = 22 + 24, on_navigation = 33 + 21, on_power = 44 + 18;
    expect_exact(form_in((struct flying_weather){SKY_RAIN, 30, 0}), on_navigation);
    expect_exact(form_in((struct flying_weather){SKY_FOG, 30, 180}), on_navigation);
    expect_exact(form_in((struct flying_weather){SKY_CLEAR, 5, 0}), on_power);
    expect_exact(form_in((struct flying_weather){SKY_CLOUDY, 5, 180}), on_speed);
    expect_exact(form_in((struct flying_weather){SKY_CLEAR, 4, 0}), on_stamina);
    expect_exact(form_in((struct flying_weather){SKY_CLEAR, 4, 180}), on_stamina);
    expect_exact(form_in((struct flying_weather){SKY_CLOUDY, 30, 90}), on_stamina);
}

Test(race, form_loses_a_tenth_of_lost_condition)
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
    expect_exact(form_at(100, &sprinter) - form_at(550, &sprinter), 4);
    expect_exact(form_at(100, &stayer) - form_at(550, &stayer), -4);
    expect_exact(form_at(1000, &sprinter) - form_at(550, &sprinter), -4);
    expect_exact(form_at(1000, &stayer) - form_at(550, &stayer), 4);
}

// As if every weather gave the four stats a quarter each.
static double form_whatever_the_weather(const struct course *course, const struct bird *bird)
{
    const uint8_t *stats = bird->stats;
    double lean = (course->distance_km - 550) / 4500.0;
    return (stats[STAT_SPEED] + stats[STAT_STAMINA] + stats[STAT_NAVIGATION] + stats[STAT_POWER]) /
               4.0 +
           lean * (stats[STAT_STAMINA] - stats[STAT_SPEED]);
}

// Their stats scatter by 5, as those of one pair's chicks do. The two forms then have a correlation
// of 0.82.
Test(race, the_weather_changes_the_best_of_five_birds_in_over_a_third_of_races)
{
    enum { RACES = 4000, TEAM = 5 };
    struct dice_key key = dice_key_from_seed(1);
    int changed = 0;
    double gained = 0;
    for (int race = 1; race <= RACES; race++) {
        struct course course = race_course(&key, (enum contest_kind)(race % 3), race * 600000L);
        struct dice dice = dice_for(&key, DICE_EGG, race, 0, 0);
        double best = 0, best_whatever = 0;
        int pick = 0, pick_whatever = 0;
        for (int i = 0; i < TEAM; i++) {
            struct bird bird = {.condition = 100};
            for (int stat = 0; stat < STAT_COUNT; stat++)
                bird.stats[stat] = (uint8_t)lround(dice_normal(&dice, 70, 5));
            double form = race_form(&course, &bird),
                   whatever = form_whatever_the_weather(&course, &bird);
            pick = form > best ? i : pick;
            pick_whatever = whatever > best_whatever ? i : pick_whatever;
            best = fmax(best, form);
            best_whatever = fmax(best_whatever, whatever);
            gained += form - whatever;
        }
        changed += pick != pick_whatever;
    }
    expect_near((double)changed / RACES, 0.37, 0.04);
    expect_near(gained / RACES / TEAM, 0, 0.1);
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
