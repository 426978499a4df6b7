#include "fixtures/lofts.h"
#include "game/core/day.h"

static int days_after(struct change *change, int64_t seconds_away)
{
    int32_t day = change->loft.day;
    change->event_count = change->payment_count = 0;
    catch_up(change, change->loft.accounted_ms + seconds_away * 1000);
    return change->loft.day - day;
}

Test(catch_up, counts_whole_days_carries_the_rest_and_stops_at_six)
{
    struct change *change = new_loft();
    cr_expect_eq(days_after(change, 250), 2);
    for (int i = 0; i < 20; i++)
        cr_expect_eq(days_after(change, 0), 0);
    cr_expect_eq(days_after(change, 109), 0);
    cr_expect_eq(days_after(change, 1), 1);
    cr_expect_eq(days_after(change, 7 * 24 * 3600 + 50), 6);
    cr_expect_eq(change->loft.carried_ms, 50000);
}

Test(catch_up, counts_a_clock_that_went_back_as_no_time)
{
    struct change *change = new_loft();
    change->loft.accounted_ms = 100000000;
    change->loft.carried_ms = 30000;
    cr_expect_eq(days_after(change, -28800), 0);
    cr_expect_eq(change->loft.carried_ms, 30000);
}

Test(catch_up, starts_the_calendar_at_the_first_connection)
{
    struct change *change = new_loft();
    change->loft.has_woken = false;
    cr_expect_eq(days_after(change, 100000), 0);
    cr_expect_eq(change->loft.carried_ms, 0);
}

Test(catch_up, less_than_a_day_leaves_the_birds_outside_and_makes_no_report)
{
    struct change *change = new_loft();
    const struct bird *bird = add_flyer(change, "helmet");
    days_after(change, 119);
    cr_expect_eq(bird->status, BIRD_OUTSIDE);
    cr_expect_eq(change->event_count, 0);
    cr_expect_eq(change->loft.away.days, 0);
}

Test(catch_up, has_the_hawk_on_its_first_day_only_no_training_and_no_strays_for_the_dead)
{
    enum { ABSENCES = 40000 };
    struct change *start = new_loft();
    add_flyer(start, "satinette");
    int visits = 0;
    for (uint64_t seed = 0; seed < ABSENCES; seed++) {
        struct change *change = replay(start, seed);
        days_after(change, 720);
        const struct event *hawk = last_event(change, EVENT_HAWK);
        const struct event *arrival = last_event(change, EVENT_STRAY_ARRIVED);
        visits += hawk != NULL;
        bool stray_for_the_dead =
            change->birds[0].status == BIRD_DEAD && arrival && arrival->day > 2;
        if ((hawk && hawk->day != 2) || stray_for_the_dead || change->training_rolls)
            cr_assert_fail("seed %d", (int)seed);
    }
    expect_share(visits, ABSENCES, 1.0 / 60);
}

Test(catch_up, rolls_for_strays_each_day_with_the_flock_that_was_left_out)
{
    enum { ABSENCES = 20000 };
    struct change *start = new_loft();
    add_flyer(start, "racing_homer");
    int none = 0;
    for (uint64_t seed = 0; seed < ABSENCES; seed++) {
        struct change *change = replay(start, seed);
        days_after(change, 720);
        none += count_events(change, EVENT_STRAY_ARRIVED) == 0;
    }
    expect_share(none, ABSENCES, pow(0.9, 6));
}

Test(catch_up, brings_no_stray_without_a_flock)
{
    struct change *start = new_loft();
    add_bird(start, "helmet")->in_usual_flock = true;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct change *change = replay(start, seed);
        days_after(change, 720);
        cr_assert_eq(change->loft.stray.bird, 0);
    }
}

Test(catch_up, makes_one_report_that_grows_until_it_is_dismissed)
{
    struct change *change = new_loft();
    add_flyer(change, "racing_homer");
    days_after(change, 240);
    cr_expect_eq(last_event(change, EVENT_AWAY)->amount, 2);
    days_after(change, 360);
    cr_expect_eq(last_event(change, EVENT_AWAY)->amount, 3);

    const struct away_report *report = &change->loft.away;
    cr_expect(report->days == 5 && report->left_on_day == 1 && report->flock_size == 1);
    cr_expect_eq(report->feed_cost, 5);
    catch_up_dismiss_report(&change->loft);
    cr_expect_eq(report->days, 0);
}

Test(catch_up, counts_only_the_days_on_which_a_flock_lured_to_a_trap)
{
    struct change *change = new_loft();
    struct bird *bird = add_flyer(change, "racing_homer");
    change->loft.has_trap = false;
    days_after(change, 240);
    cr_expect_eq(change->loft.away.lured_days, 0);

    change->loft.has_trap = bird->flew_today = true;
    days_after(change, 240);
    days_after(change, 360);
    cr_expect(change->loft.away.days == 7 && change->loft.away.lured_days == 2);
}

Test(catch_up, lures_with_the_flock_of_an_unseen_dusk_and_sends_no_second_hawk)
{
    enum { ABSENCES = 20000 };
    struct change *start = new_loft();
    struct bird *bird = add_bird(start, "racing_homer");
    start->loft.day = 5;
    start->loft.cut_off_on_day = bird->last_flew_on_day = 4;
    int none = 0, hawks = 0;
    for (uint64_t seed = 0; seed < ABSENCES; seed++) {
        struct change *change = replay(start, seed);
        days_after(change, 720);
        none += count_events(change, EVENT_STRAY_ARRIVED) == 0;
        hawks += count_events(change, EVENT_HAWK);
    }
    expect_share(none, ABSENCES, pow(0.9, 6));
    cr_expect_eq(hawks, 0);

    days_after(start, 1);
    days_after(start, 720);
    cr_expect_eq(start->loft.away.lured_days, 0, "the keeper has been back in between");
}
