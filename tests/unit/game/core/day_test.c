#include "fixtures/lofts.h"
#include "game/core/day.h"

static void change_day(struct change *change)
{
    struct flock survivors;
    day_change(change, &survivors);
}

Test(day, has_a_tick_every_15_seconds_and_changes_after_the_eighth)
{
    struct change *change = new_loft();
    add_flyer(change, "helmet");
    for (int tick = 1; tick <= 8; tick++) {
        cr_expect_eq(change->loft.day, 1);
        cr_expect_eq(day_next_tick_ms(&change->loft), tick * 15000);
        day_tick(change, true);
    }
    cr_expect_eq(change->training_rolls, 16, "the last tick trains before the birds go home");
    cr_expect_eq(change->loft.day, 2);
    cr_expect_eq(change->loft.day_ms, 0);
    cr_expect_eq(change->birds[0].status, BIRD_HOME);
}

Test(day, trains_nobody_while_unwatched)
{
    struct change *change = new_loft();
    add_flyer(change, "helmet");
    day_tick(change, false);
    cr_expect_eq(change->training_rolls, 0);
}

Test(day, stopping_keeps_the_place_and_never_skips_a_tick)
{
    struct loft *loft = &new_loft()->loft;
    day_stop(loft, 7000);
    cr_expect_eq(loft->day_ms, 7000);
    cr_expect_eq(day_next_tick_ms(loft), 15000);
    day_stop(loft, 99000);
    cr_expect_eq(loft->day_ms, 14999);
}

Test(day, a_stray_leaves_at_the_change_into_its_day_when_another_may_arrive)
{
    struct change *start = new_loft();
    add_flyer(start, "helmet");
    int64_t first = add_stray(start, "nun", 3)->id;
    int replaced = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        start->loft.day = 1;
        struct change *change = replay(start, seed);
        change_day(change);
        cr_assert_eq(change->loft.stray.bird, first);

        start->loft.day = 2;
        change = replay(start, seed);
        change_day(change);
        cr_assert_eq(count_events(change, EVENT_STRAY_LEFT), 1);
        cr_assert_neq(change->loft.stray.bird, first);
        replaced += change->loft.stray.bird != 0;
    }
    cr_expect_gt(replaced, 0);
}

Test(day, a_bird_that_the_hawk_takes_still_counts_in_the_stray_roll)
{
    struct change *start = new_loft();
    add_flyer(start, "satinette");
    int kills = 0, strays = 0;
    for (uint64_t seed = 0; seed < 150000; seed++) {
        struct change *change = replay(start, seed);
        change_day(change);
        if (change->birds[0].status == BIRD_DEAD) {
            kills++;
            strays += change->loft.stray.bird != 0;
        }
    }
    expect_share(strays, kills, 0.10 * (1 + 1.36 / 8));
}
