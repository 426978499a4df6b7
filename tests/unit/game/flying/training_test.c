#include "fixtures/lofts.h"
#include "game/flying/flock.h"

enum { MINUTES = 20000 };

// In one stat of the first bird. A minute has four ticks.
static double gains_a_minute(const struct change *start, enum stat_kind stat)
{
    int gains = 0;
    for (uint64_t seed = 0; seed < MINUTES; seed++) {
        struct change *change = replay(start, seed);
        for (int tick = 1; tick <= 4; tick++)
            training_tick(change, tick);
        gains += change->birds[0].stats[stat] - start->birds[0].stats[stat];
    }
    return (double)gains / MINUTES;
}

Test(training, gives_1_2_gains_a_minute_in_navigation_and_in_stamina_alone)
{
    struct change *start = new_loft();
    add_flyer(start, "racing_homer");
    expect_near(gains_a_minute(start, STAT_NAVIGATION), 1.2, 0.03);
    expect_near(gains_a_minute(start, STAT_STAMINA), 1.2, 0.03);
    expect_exact(gains_a_minute(start, STAT_SPEED), 0);
    expect_exact(gains_a_minute(start, STAT_POWER), 0);
}

Test(training, is_better_with_three_outside_and_a_recalled_bird_is_not_one_of_them)
{
    struct change *start = new_loft();
    add_flyer(start, "racing_homer");
    add_flyer(start, "helmet");
    struct bird *third = add_flyer(start, "nun");
    expect_near(gains_a_minute(start, STAT_STAMINA), 1.6, 0.03);
    third->status = BIRD_HOME;
    expect_near(gains_a_minute(start, STAT_STAMINA), 1.2, 0.03);
}

Test(training, stops_at_the_potential_and_leaves_birds_at_home_alone)
{
    struct change *change = new_loft();
    struct bird *flyer = add_flyer(change, "racing_homer");
    const struct bird *idler = add_bird(change, "racing_homer");
    flyer->potentials[STAT_STAMINA] = 60;
    flyer->potentials[STAT_NAVIGATION] = 62;
    for (int tick = 1; tick < 200; tick++)
        training_tick(change, tick);

    cr_expect_eq(flyer->stats[STAT_STAMINA], 60);
    cr_expect_eq(flyer->stats[STAT_NAVIGATION], 62);
    cr_expect_eq(idler->stats[STAT_STAMINA], 58);
    cr_expect_eq(count_events(change, EVENT_TRAINING), 2);
    cr_expect_str_eq(change->events[0].detail, "stamina");
}
