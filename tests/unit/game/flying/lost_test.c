#include "fixtures/lofts.h"
#include "game/birds/perches.h"
#include "game/core/day.h"
#include "game/economy/shop.h"
#include "game/strays/stray.h"

static struct change *loft_on_day_100(void)
{
    struct change *change = new_loft();
    change->loft.day = 100;
    return change;
}

static struct bird *add_lost(struct change *change, int days_ago)
{
    struct bird *bird = add_bird(change, "racing_homer");
    bird->status = BIRD_LOST;
    bird->lost_on_day = change->loft.day - days_ago;
    return bird;
}

// Its last day at the loft is today.
static struct bird *add_familiar(struct change *change)
{
    struct bird *bird = add_stray(change, "satinette", change->loft.day + 1);
    bird->lost_on_day = change->loft.day - 20;
    return bird;
}

Test(lost, a_bird_cannot_fly_or_be_sold_and_eats_nothing)
{
    struct change *change = loft_on_day_100();
    add_lost(change, 20);
    expect_refused(change, flock_release(change, IDS(1)), "lost");
    expect_refused(change, dealer_sell(change, IDS(1)), "lost");
    pass_nights(change, 1);
    cr_expect_eq(change->loft.coins, 200);
}

Test(lost, a_bird_may_walk_in_on_five_nights_and_until_then_its_perch_is_held)
{
    struct change *start = loft_on_day_100();
    start->loft.perches = 1;
    add_lost(start, 0);
    int walk_ins[9] = {0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct change *change = replay(start, seed);
        for (int night = 1; night <= 8 && change->birds[0].status == BIRD_LOST; night++) {
            bool is_held = !perches_are_free(&change->loft, 1, &change->refusal);
            if (is_held != (night <= 5))
                cr_assert_fail("the perch before night %d", night);
            pass_nights(change, 1);
            walk_ins[night] += count_events(change, EVENT_WALKED_IN);
        }
    }
    for (int night = 1; night <= 8; night++)
        cr_expect(night <= 5 ? walk_ins[night] > 40 : walk_ins[night] == 0, "night %d", night);
}

static void expect_familiar_share(int days_lost, double share)
{
    struct change *start = loft_on_day_100();
    add_lost(start, days_lost);
    add_lost(start, days_lost);
    for (int i = 0; i < 10; i++)
        add_flyer(start, i % 2 ? "flying_tippler" : "helmet");
    int arrivals = 0, familiar = 0;
    for (uint64_t seed = 0; seed < 30000; seed++) {
        struct change *change = replay(start, seed);
        stray_roll(change, days_flock(change));
        arrivals += change->loft.stray.bird != 0;
        familiar += change->loft.stray.bird == 1 || change->loft.stray.bird == 2;
    }
    expect_share(familiar, arrivals, share);
}

Test(lost, from_the_tenth_day_5_arrivals_in_100_are_a_lost_bird)
{
    expect_familiar_share(9, 0.0);
    expect_familiar_share(10, 0.05);
}

Test(lost, a_familiar_stray_is_lost_again_if_it_leaves_and_is_no_new_breed_if_caught)
{
    struct change *start = loft_on_day_100();
    add_familiar(start);
    struct change *change = replay(start, 0);
    pass_nights(change, 1);
    cr_expect_str_eq(last_event(change, EVENT_STRAY_LEFT)->name, "Pebble");
    cr_expect(change->birds[0].status == BIRD_LOST && change->birds[0].departed_on_day == 0);

    change = replay(start, 0);
    stray_be_caught(change);
    cr_expect(change->birds[0].status == BIRD_HOME && change->birds[0].lost_on_day == 0);
    cr_expect_eq(last_event(change, EVENT_STRAY_CAUGHT)->amount, 20);
    cr_expect_eq(count_events(change, EVENT_NEW_BREED), 0);
}

Test(lost, a_familiar_stray_waits_while_the_loft_is_full)
{
    struct change *change = loft_on_day_100();
    change->loft.perches = 1;
    add_bird(change, "helmet");
    const struct bird *familiar = add_familiar(change);
    pass_nights(change, 30);
    cr_expect_eq(familiar->status, BIRD_STRAY);
    cr_expect_eq(change->loft.stray.leaves_on_day, change->loft.day + 1);
    change->loft.perches = 2;
    pass_nights(change, 1);
    cr_expect_eq(familiar->status, BIRD_LOST);
}

Test(lost, a_familiar_stray_does_not_leave_in_the_night_that_frees_a_perch)
{
    struct change *start = loft_on_day_100();
    start->loft.perches = 2;
    add_familiar(start);
    add_flyer(start, "satinette");
    const struct bird *late = add_lost(start, 0);
    for (int days_lost = 0; days_lost < 5; days_lost += 4) {
        start->birds[2].lost_on_day = start->loft.day - days_lost;
        int freed = 0;
        for (uint64_t seed = 0; seed < 3000; seed++) {
            struct change *change = replay(start, seed);
            pass_nights(change, 1);
            freed += perches_taken(&change->loft) < 2;
            if (change->birds[0].status != BIRD_STRAY)
                cr_assert_fail("seed %d, beside a bird lost on day %d", (int)seed,
                               late->lost_on_day);
        }
        cr_expect_gt(freed, 0, "by the hawk, or by a bird that can no longer walk in");
    }
}

Test(lost, the_longest_lost_of_more_than_twelve_and_the_very_old_are_given_up)
{
    struct change *change = loft_on_day_100();
    for (int i = 0; i < 13; i++)
        add_lost(change, i == 7 ? 50 : 20);
    pass_nights(change, 1);
    cr_expect(count_events(change, EVENT_GONE) == 1 && change->birds[7].status == BIRD_GONE);

    change->birds[0].hatched_on_day = change->loft.day + 1 - 1800;
    pass_nights(change, 1);
    cr_expect(count_events(change, EVENT_GONE) == 1 && change->birds[0].status == BIRD_GONE);
}

Test(lost, the_fullest_loft_has_room_for_an_absence_of_strays)
{
    struct change *start = loft_on_day_100();
    for (int i = 0; i < 12; i++)
        add_lost(start, 20);
    for (int i = 0; i < 46; i++)
        add_flyer(start, i % 2 ? "birmingham_roller" : "helmet");
    for (int i = 0; i < 4; i++)
        add_lost(start, 4);
    add_stray(start, "helmet", 101);
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct change *change = replay(start, seed);
        catch_up(change, 720 * 1000);
        int present = 0;
        FOR_EACH_BIRD (bird, &change->loft)
            present += bird->departed_on_day == 0;
        cr_assert(perches_taken(&change->loft) <= 50 && present <= 50 + 12 + 1);
    }
}
